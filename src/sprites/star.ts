import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { clamp, length, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 4 × 4 stars of falling magnitude: a few with long rays, and many that are only points. */
export const star = defineSprite(
  'star',
  {
    size: 256,
    flipbook: { columns: 4, rows: 4, mode: 'random' },
    paint: /* @__PURE__ */ sheet(4, (u, v, frame) => {
      const reach = 0.2 + 0.8 / (1 + (frame * frame) / 8)
      const radius = length(u, v) / reach
      const rays =
        ramp(0.05, 0, Math.min(Math.abs(u), Math.abs(v)) - 0.015 + radius / 20) * ramp(1.1, 0.3, radius)
      const core = ramp(0.2, 0.03, radius * Math.sqrt(reach))
      const light = 0.33 + 0.67 * Math.max(core, rays * ramp(0.55, 0, radius))
      return [light, light, light, clamp(core + rays + 0.6 * Math.max(0, 1 - radius) ** 3)]
    }),
  },
  [flipbook],
)
