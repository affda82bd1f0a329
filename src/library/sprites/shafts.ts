import { clamp, noise, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { hot } from './shading.js'

/** Shafts of light that rise from the bottom edge and fade. */
export const shafts: Painting = {
  size: 128,
  paint(u, v) {
    const shaft = clamp(0.45 + noise(3.5 * u, 0.5) + 0.5 * noise(9 * u, 2.5))
    const glow = ramp(0.1 + 0.9 * shaft, -1.2, v) * ramp(1, 0.2, Math.abs(u)) * ramp(-1, -0.93, v)
    return hot(glow * shaft, glow * (0.25 + 0.75 * shaft))
  },
}
