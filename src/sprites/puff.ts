import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { length, noise, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** Rounded lumps with creases between them, as on a cumulus. */
function billows(x: number, y: number): number {
  let sum = 0
  for (let scale = 1, weight = 1; scale < 10; scale *= 2.1, weight *= 0.43)
    sum += length(noise(x * scale, y * scale + scale), 0.06) * weight
  return sum
}

/** 2 × 2 different puffs of smoke, lit from above. */
export const puff = defineSprite(
  'puff',
  {
    size: 256,
    flipbook: { columns: 2, rows: 2, mode: 'random' },
    paint: /* @__PURE__ */ sheet(2, (u, v, frame) => {
      const radius = length(u, v)
      if (radius > 1) return [0.5, 0.5, 0.5, 0]
      const height = billows(u + frame * 1.7, v + frame)
      const slope = height - billows(u + frame * 1.7 - 0.07, v + frame + 0.12)
      const light = Math.max(0.15, Math.min(1, 0.52 + 0.28 * v - 0.15 * u + 0.45 * height + 0.65 * slope))
      return [
        light,
        light,
        light,
        ramp(0, 0.42 - 0.15 * v, 0.62 + 0.55 * height - radius) * ramp(1, 0.85, radius),
      ]
    }),
  },
  [flipbook],
)
