import type { Painting } from '../../values/sprite.js'
import { bell, hot } from './shading.js'

/** The section of a beam of light, for a ribbon or a trail. */
export const beam: Painting = {
  size: [1, 64],
  paint: (_u, v) => hot(bell(v, 0.25), bell(v, 0.3) + 0.5 * (1 - Math.abs(v)) ** 2),
}
