import { clamp, noise, ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'

/** 2 × 2 sheets of water that rise from the bottom edge, and break into fingers and drops. */
export const sheetOfWater: Painting = {
  size: [256, 384],
  paint: sheet(2, (u, v, frame) => {
    const along = (v + 1) / 2
    const x = u / (0.55 + 0.45 * along) + frame * 2.3
    const fingers = noise(2.6 * x, 0.7 * v + frame)
    const beads = noise(6 * u + frame, 7 * v) + 0.5 * noise(13 * u, 15 * v + frame)
    const water = 0.62 - along - 0.55 * u * u + 0.5 * fingers + (0.08 + 0.55 * along) * beads
    const froth = ramp(0.16, 0.02, water) + 1.1 * clamp(noise(7 * x, 1.5 * v)) + 0.3 * beads
    const margin = ramp(1, 0.8, Math.max(Math.abs(u) / (0.6 + 0.4 * along), v)) * ramp(-1, -0.88, v)
    const white = clamp(froth)
    return [
      0.36 + 0.64 * white,
      0.62 + 0.38 * white,
      0.82 + 0.18 * white,
      ramp(0, 0.05, water) * (0.3 + 0.55 * white) * margin,
    ]
  }),
}
