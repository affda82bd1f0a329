import { defineSprite } from './define.js'
import { clamp, length, noise, ramp } from './fields.js'

/** A ragged ring whose filaments spiral into a dark middle. */
export const swirl = defineSprite('swirl', {
  size: 256,
  paint(u, v) {
    const radius = length(u, v)
    // One turn is one period of the noise, so there is no seam.
    const arm = (Math.atan2(v, u) * 4) / Math.PI + 7 * radius
    const wisps =
      noise(arm, radius * 3) + 0.7 * noise(3 * arm, radius * 8) + 0.5 * noise(7 * arm, radius * 17)
    const ring = 1 / (1 + 22 * Math.abs(radius - 0.72 + 0.1 * wisps))
    const heat = clamp(ring + radius * (0.2 + 0.5 * wisps) - 0.2 * ramp(0.7, 0.9, radius))
    const alpha = Math.max(0.5 * ramp(0.75, 0.6, radius), ramp(0.1, 0.7, heat)) * ramp(1, 0.8, radius)
    return [0.8 * heat, heat, 0.04 + 0.96 * heat, alpha]
  },
})
