import { clamp, length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { rays } from './shading.js'

/** Rings on water: each a bright crest beside a dark trough. */
export const ripple: Painting = {
  size: 256,
  paint(u, v) {
    const radius = length(u, v) + 0.012 * rays(u, v, 1.5)
    const wave = Math.sin(42 * radius - 4)
    const strength = ramp(0.45, 0.9, radius) ** 2 * ramp(0.98, 0.92, radius) * (0.8 + 0.5 * rays(u, v, 3, 1))
    const alpha = clamp(strength * wave * wave)
    return wave > 0 ? [0.92, 0.97, 1, alpha] : [0.1, 0.25, 0.38, 0.6 * alpha]
  },
}
