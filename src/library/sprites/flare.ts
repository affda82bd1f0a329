import { clamp, length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { hot } from './shading.js'

/** A glint with four curved points. */
export const flare: Painting = {
  size: 128,
  paint(u, v) {
    const radius = length(u, v)
    const star = 1 - Math.sqrt(Math.abs(u)) - Math.sqrt(Math.abs(v)) + 0.1
    return hot(1.7 * star, (ramp(0, 0.2, star) + 0.6 * clamp(1 - radius) ** 3) * ramp(1, 0.85, radius))
  },
}
