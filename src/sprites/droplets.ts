import { flipbook } from '../features/look/flipbook/index.js'
import { random } from '../math/random.js'
import { defineSprite } from './define.js'
import { clamp, length, ramp } from './fields.js'
import { sheet } from './sheet.js'

const DROPS = 10

/** 2 × 2 strings of drops in a thin mist, heading up. Each is white with a deep blue side, to show against any sky. */
export const droplets = defineSprite(
  'droplets',
  {
    size: 256,
    flipbook: { columns: 2, rows: 2, mode: 'random' },
    paint: /* @__PURE__ */ sheet(2, (u, v, frame) => {
      let water = 0
      let shine = 0.35
      for (let drop = 0; drop < DROPS; drop++) {
        const key = drop + DROPS * frame
        // Toward the tail the drops are smaller and further apart.
        const back = (drop + random(key, 0)) / DROPS
        const x = u - 0.6 * (0.25 + back) * (random(key, 1) + random(key, 2) - 1)
        const y = 2.3 * (v - 0.85 + 1.7 * back)
        const radius = 0.14 * (0.45 + random(key, 3) ** 2) * (1 - 0.4 * back)
        const cover = ramp(radius, 0.5 * radius, length(x, y))
        if (cover <= water) continue
        water = cover
        shine = ramp(0.35 * radius, -0.35 * radius, x)
      }
      const mist = 0.07 * ramp(1, 0, length(u, v)) ** 2
      return [0.06 + 0.84 * shine, 0.26 + 0.71 * shine, 0.52 + 0.48 * shine, clamp(water + mist)]
    }),
  },
  [flipbook],
)
