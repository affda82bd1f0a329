import { clamp, length, ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { hot, rays } from './shading.js'

/** 2 × 2 ragged stars, for flashes. */
export const burst: Painting = {
  size: 256,
  paint: sheet(2, (u, v, frame) => {
    const radius = length(u, v)
    const spikes = clamp(0.45 + 0.9 * rays(u, v, 1.9, frame) + 0.45 * rays(u, v, 5, frame + 4))
    const heat = 1 - radius / (0.3 + 0.68 * spikes * spikes)
    return hot(1.35 * heat, ramp(0, 0.35, heat) + 0.5 * clamp(1 - radius) ** 3)
  }),
}
