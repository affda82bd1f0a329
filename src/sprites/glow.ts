import { defineSprite } from './define.js'
import { clamp, length, ramp } from './fields.js'

/** A bright core in a dim halo: at a high `intensity` the core burns white and the halo keeps its colour. */
export const glow = defineSprite('glow', {
  size: 64,
  paint(u, v) {
    const radius = length(u, v)
    const core = ramp(0.45, 0.1, radius)
    const light = 0.3 + 0.7 * core
    return [light, light, light, clamp(core + Math.max(0, 1 - radius) ** 2 * 1.3)]
  },
})
