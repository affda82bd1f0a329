import { random } from '../math/random.js'
import { length, ramp } from './fields.js'
import type { Sprite } from './painter.js'

/** A scatter of water drops in a little mist, blue at their rims and white where they shine. */
export const spray: Sprite = {
  size: 64,
  paint(u, v) {
    let alpha = 0.15 * ramp(1, 0, length(u, v))
    let shine = 0
    for (let drop = 0; drop < 9; drop++) {
      const radius = 0.05 + 0.13 / (1 + drop)
      const x = u - (random(drop, 1) - 0.5) * 1.2
      const y = v - (random(drop, 2) - 0.5) * 1.5
      alpha += ramp(radius + 0.03, radius - 0.03, length(x, y))
      shine += ramp(radius, 0, length(x + radius / 4, y - radius / 4))
    }
    shine = Math.min(1, shine)
    return [0.25 + 0.75 * shine, 0.55 + 0.45 * shine, 0.9 + 0.1 * shine, Math.min(1, alpha)]
  },
}
