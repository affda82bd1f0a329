import { length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { bell, hot, rays } from './shading.js'

/** A shock front: a sharp rim, with a streaked wake inside it. */
export const ring: Painting = {
  size: 256,
  paint(u, v) {
    const radius = length(u, v)
    const streaks = rays(u, v, 7) + 0.6 * rays(u, v, 19, 1)
    const rim = bell(radius - 0.92, 0.02)
    const wake = ramp(0.42 - 0.22 * streaks, 0.97, radius) ** 3 * ramp(0.95, 0.92, radius)
    return hot(
      rim * (0.85 + 0.3 * streaks) + 0.45 * wake,
      rim + 0.9 * wake + 0.3 * bell(radius - 0.92, 0.035),
    )
  },
}
