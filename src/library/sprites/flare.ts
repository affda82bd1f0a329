import { clamp, length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { bell, hot } from './shading.js'

/** A glint: four fine rays round a hot point. */
export const flare: Painting = {
  size: 128,
  paint(u, v) {
    const radius = length(u, v)
    const [long, short] = [Math.max(Math.abs(u), Math.abs(v)), Math.min(Math.abs(u), Math.abs(v))]
    const ray = bell(short, 0.012 + 0.13 * (1 - long) ** 4) * (1 - long * long)
    const light = ray + bell(radius, 0.17)
    return hot(
      light * (1 - long) ** 1.5,
      (1.3 * light + 0.7 * clamp(1 - radius) ** 3) * ramp(1, 0.85, radius),
    )
  },
}
