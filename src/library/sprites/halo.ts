import { length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { grey } from './shading.js'

/** Light that falls off smoothly from a point, with no edge. */
export const halo: Painting = {
  size: 128,
  paint(u, v) {
    const radius = length(u, v)
    return grey(1, 1.2 * Math.exp(-4.5 * radius) * ramp(1, 0.4, radius))
  },
}
