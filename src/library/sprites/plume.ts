import { ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { fractal, hot } from './shading.js'

/** 2 × 2 jets of flame that leave from the bottom edge. */
export const plume: Painting = {
  size: [192, 384],
  paint: sheet(2, (u, v, frame) => {
    const along = (v + 1) / 2
    const width = 2.1 * along ** 0.7 * (1 - along) ** 1.1 + 0.03
    const tatters = fractal((1.5 * u) / (0.4 + along) + frame * 2.3, v * 1.7 + frame)
    const heat =
      (1 - Math.abs(u + 0.15 * along * tatters) / width) * (1.15 - 0.7 * along) + 0.55 * along * tatters
    return hot(
      1.15 * heat,
      ramp(0, 0.35, heat) * ramp(1, 0.85, Math.max(Math.abs(u), v)) * ramp(-1, -0.95, v),
    )
  }),
}
