import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { clamp, length, noise, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 4 × 4 burning flecks, heading up: a few crooked slivers and many grains, each in a faint glow. */
export const cinder = defineSprite(
  'cinder',
  {
    size: 256,
    flipbook: { columns: 4, rows: 4, mode: 'random' },
    paint: /* @__PURE__ */ sheet(4, (u, v, frame) => {
      const reach = 0.08 + 0.9 / (1 + (frame * frame) / 12)
      const bend = 0.55 * (noise(frame * 0.7 + 0.3, v * 1.3 + frame) + 0.5 * Math.cos(frame * 2) * v) * v
      const core = ramp(1, 0.2, length((u + bend) / 0.13, v / reach))
      const light = 0.36 + 0.64 * core
      return [light, light, light, clamp(1.6 * core + 0.3 * Math.max(0, 1 - length(u, v)) ** 3)]
    }),
  },
  [flipbook],
)
