import { length, ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { fractal, grey } from './shading.js'

/** 2 × 2 thin, torn clouds of dust or vapour, lit from above. */
export const cloud: Painting = {
  size: 256,
  paint: sheet(2, (u, v, frame) => {
    const radius = length(u, v)
    const [x, y] = [1.3 * u + frame * 2.1, 1.3 * v + frame * 1.3]
    const density = fractal(x, y)
    const slope = density - fractal(x - 0.06, y + 0.14)
    const alpha = ramp(0, 0.7, 0.85 - radius + 0.45 * density) * ramp(1, 0.75, radius)
    return grey(0.8 + 0.3 * v + 0.3 * slope, alpha)
  }),
}
