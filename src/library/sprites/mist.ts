import { noise, ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { fractal, grey } from './shading.js'

/** 2 × 2 low banks of mist, which thin out toward the ground as well as the sky. */
export const mist: Painting = {
  size: [512, 192],
  paint: sheet(2, (u, v, frame) => {
    const x = 2 * u + frame * 2.1
    const y = 1.3 * v + frame * 1.7
    const density = fractal(x + 0.7 * noise(x, y + 3), y + 0.4 * noise(x + 5, y))
    const bank =
      ramp(1, 0.1, Math.abs(u)) * ramp(-1, -0.55, v) * ramp(1, -0.6, v - 0.45 * density) * ramp(1, 0.7, v)
    return grey(0.92 + 0.1 * v + 0.08 * density, bank * (0.65 + 0.6 * density))
  }),
}
