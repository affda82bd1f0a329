import { length, noise, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { grey, rays } from './shading.js'

/** A bullet hole: a black pit in a chipped crater, with cracks and soot round it. */
export const hole: Painting = {
  size: 128,
  paint(u, v) {
    const radius = length(u, v)
    const chipped = radius * (1 + 0.45 * rays(u, v, 2) + 0.2 * rays(u, v, 6))
    const pit = ramp(0.22, 0.16, radius + 0.03 * rays(u, v, 3, 1))
    const crater = ramp(0.43, 0.39, chipped)
    const cracks = ramp(0.09, 0, Math.abs(rays(u, v, 1.1, 2) + 0.12 * noise(6 * u, 6 * v)) * (1 + 2 * radius))
    const stone = 0.2 + 1.1 * chipped - 0.3 * v + 0.25 * noise(9 * u, 9 * v)
    const soot = (0.55 + 0.4 * rays(u, v, 5, 3) + cracks) * ramp(0.95, 0.3, radius)
    return grey(0.04 + crater * (1 - pit) * (1 - 0.7 * cracks) * stone, crater + soot)
  },
}
