import { ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { bell, hot } from './shading.js'

/** A supersonic jet that leaves from the bottom edge, with its chain of shock diamonds. */
export const jet: Painting = {
  size: [64, 256],
  paint(u, v) {
    const along = (v + 1) / 2
    const cell = Math.abs(((6.5 * along + 0.4) % 1) - 0.5) * 2
    const width = (0.62 + 0.08 * cell) * (1 - along ** 2.2) + 0.01
    const across = Math.abs(u) / width
    const diamond = ramp(1, 0.25, cell + 1.35 * across) * (1.1 - 0.7 * along)
    const body = ramp(1.25, 0.7, across) * ramp(1, 0.45, along)
    const heat = diamond + body * (0.2 + 0.2 * bell(across - 0.8, 0.2)) + 0.8 * ramp(0.12, 0, along) * body
    return hot(heat, (0.35 * body + diamond) * ramp(0, 0.015, along))
  },
}
