import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { length, noise, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 4 × 4 clumps of snow, from large and blurred to small and sharp. A shaded side makes them show against white. */
export const flurry = defineSprite(
  'flurry',
  {
    size: 128,
    flipbook: { columns: 4, rows: 4, mode: 'random' },
    paint: /* @__PURE__ */ sheet(4, (u, v, frame) => {
      const radius = length(u, v) / (0.32 + 0.68 / (1 + frame / 3))
      const lumps = radius * (1.1 + 0.55 * noise(1.8 * u + frame, 1.8 * v + 2 * frame))
      const shade = ramp(0.3, 0.9, lumps - 0.7 * v)
      const alpha = ramp(1, frame < 3 ? -0.3 : 0.35, lumps) * ramp(1, 0.8, length(u, v))
      return [1 - 0.7 * shade, 1 - 0.65 * shade, 1 - 0.56 * shade, alpha]
    }),
  },
  [flipbook],
)
