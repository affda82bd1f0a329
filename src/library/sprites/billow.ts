import { length, noise, ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { fractal, hot } from './shading.js'

/** 2 × 2 rolls of fire, hottest in their middles and dark in their folds. */
export const billow: Painting = {
  size: 256,
  paint: sheet(2, (u, v, frame) => {
    const radius = length(u, v)
    const [x, y] = [1.4 * u + frame * 2.1, 1.4 * v + frame * 3.3]
    const curl = 0.45 * noise(x + 4, y)
    const heat = 0.8 - radius + 0.5 * fractal(x + curl, y - curl)
    return hot(1.15 * heat, ramp(0, 0.3, heat) * ramp(1, 0.8, radius))
  }),
}
