import { length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { hot } from './shading.js'

/** A plus sign with rounded corners, in a halo. */
export const cross: Painting = {
  size: 64,
  paint(u, v) {
    const [long, short] = [Math.max(Math.abs(u), Math.abs(v)), Math.min(Math.abs(u), Math.abs(v))]
    const outside = length(Math.max(long - 0.5, 0), Math.max(short - 0.08, 0)) - 0.12
    return hot(ramp(0.02, -0.14, outside), ramp(0.03, -0.02, outside) + 0.4 * ramp(0.33, -0.1, outside))
  },
}
