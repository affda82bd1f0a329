import { ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { bell, hot } from './shading.js'

/** A ray that leaves from the bottom edge and comes to a point. */
export const spike: Painting = {
  size: [32, 64],
  paint(u, v) {
    const along = (v + 1) / 2
    const light = bell(u, 0.5 * (1 - along) ** 1.3 + 0.01) * ramp(1, 0.5, along) * ramp(-0.02, 0.12, along)
    return hot(light * (1.2 - along), 1.3 * light * ramp(1, 0.8, Math.abs(u)))
  },
}
