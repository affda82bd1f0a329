import { clamp, length } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { hot, rays } from './shading.js'

/** 2 × 2 ragged stars, for flashes. */
export const burst: Painting = {
  size: 256,
  paint: sheet(2, (u, v, frame) => {
    const radius = length(u, v)
    const spikes = clamp(0.42 + 0.7 * rays(u, v, 1.9, frame) + 0.6 * rays(u, v, 6.5, frame + 4))
    const heat = clamp(1 - radius / (0.33 + 0.66 * spikes * spikes))
    return hot(1.5 * heat ** 1.5, 1.7 * heat + 0.6 * clamp(1 - radius) ** 3)
  }),
}
