import { flipbook } from '../features/look/flipbook/index.js'
import { random } from '../math/random.js'
import { defineSprite } from './define.js'
import { clamp, length, noise, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 2 × 2 showers of fine drops in a mist. Some are white and some deep blue, to show against any sky. */
export const droplets = defineSprite(
  'droplets',
  {
    size: 256,
    flipbook: { columns: 2, rows: 2, mode: 'random' },
    paint: /* @__PURE__ */ sheet(2, (u, v, frame) => {
      const fade = ramp(1, 0.1, length(u * 1.15, v))
      // Each cell of a grid holds one drop, smaller toward the rim.
      const [x, y] = [8 * u + 8, 8 * v + 8 + 0.37 * Math.floor(8 * u + 8)]
      const cell = Math.floor(x) + 16 * Math.floor(y) + 512 * frame
      const distance = length((x % 1) - 0.3 - 0.4 * random(cell, 0), (y % 1) - 0.3 - 0.4 * random(cell, 1))
      const drop = ramp(0.06, -0.08, distance + 0.06 - 0.55 * Math.sqrt(fade) * random(cell, 2) ** 2)
      const mist = fade * fade * (0.1 + 0.14 * noise(3 * u + frame, 2 * v))
      const shade = 0.3 + drop * (random(cell, 3) < 0.25 ? 0.7 : -0.3)
      return [1 - 0.85 * shade, 1 - 0.66 * shade, 1 - 0.48 * shade, clamp(drop + mist)]
    }),
  },
  [flipbook],
)
