import { defineSprite } from './define.js'
import { random } from '../math/random.js'
import { clamp, length, ramp } from './fields.js'

/** A scatter of water drops in a little mist, blue at their rims and white where they shine. */
export const spray = defineSprite('spray', {
  size: 64,
  paint(u, v) {
    let water = 0
    for (let drop = 0; drop < 9; drop++) {
      const distance = length(u - ((random(drop, 3) - 0.5) * drop) / 6, v - 0.75 + drop / 5.5)
      water = Math.max(water, ramp(0.07 + 0.13 / (1 + drop), 0, distance))
    }
    return [
      0.15 + 0.8 * water * water,
      0.42 + 0.55 * water,
      0.8 + 0.2 * water,
      clamp(1.4 * water + 0.07 * ramp(1, 0, length(u, v))),
    ]
  },
})
