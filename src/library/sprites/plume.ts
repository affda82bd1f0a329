import { ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { fractal, hot } from './shading.js'

/** 2 × 2 jets of flame that leave from the bottom edge. */
export const plume: Painting = {
  size: [192, 320],
  paint: sheet(2, (u, v, frame) => {
    const along = (v + 1) / 2
    const width = 2.2 * along ** 0.75 * (1 - along) ** 0.9 + 0.05
    const tatters = fractal((1.5 * u) / (0.3 + along) + frame * 2.3, v * 2 + frame)
    const heat = (1 - Math.abs(u) / width) * (1.1 - 0.85 * along) + (0.15 + 0.65 * along) * tatters
    const margin = ramp(1, 0.75, Math.max(Math.abs(u), v)) * ramp(-1, -0.95, v)
    return hot(1.2 * heat * margin - 0.1, ramp(0, 0.45, heat) * margin)
  }),
}
