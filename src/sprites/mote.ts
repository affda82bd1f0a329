import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { length, noise, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 4 × 4 bits of dust: two out of focus, two hairs, and specks of grit. */
export const mote = defineSprite(
  'mote',
  {
    size: 128,
    flipbook: { columns: 4, rows: 4, mode: 'random' },
    paint: /* @__PURE__ */ sheet(4, (u, v, frame) => {
      const radius = length(u, v)
      const bend = noise(u + frame, v * 0.8 + frame)
      if (frame < 2) return [1, 1, 1, 0.22 * ramp(0.95, 0.7, radius)]
      if (frame < 4) return [1, 1, 1, ramp(0.1, 0, Math.abs(u + 0.5 * bend)) * ramp(0.9, 0.4, radius)]
      return [1, 1, 1, ramp(0.1 + frame / 70, 0.05, length(u + 0.3 * bend, v * 0.8))]
    }),
  },
  [flipbook],
)
