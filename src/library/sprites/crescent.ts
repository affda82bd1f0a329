import { clamp, length, noise, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { bell, hot } from './shading.js'

/** The path of a blade that swings anticlockwise: a sharp outer edge, and streaks that thin out behind the tip. */
export const crescent: Painting = {
  size: 384,
  paint(u, v) {
    const depth = 0.94 - length(u, v)
    // From 0 at the tail to 1 at the tip.
    const along = 0.5 + Math.atan2(-u, v) / 3.7
    if (along <= 0 || along >= 1 || depth < -0.05) return hot(0, 0)
    const width = 1.55 * along ** 1.5 * (1 - along) ** 0.65 + 0.004
    const streaks = noise(depth * 26, along * 1.3) + 0.5 * noise(depth * 61, along * 2 + 3)
    const body =
      clamp(1 - depth / width + 0.9 * streaks * clamp(depth / width)) * ramp(1.3, 0.8, depth / width)
    const edge = ramp(-0.008, 0.002, depth)
    const halo = 0.35 * bell(depth, 0.025) * ramp(0, 0.15, width)
    return hot(
      edge * body ** 3 * (0.4 + 0.7 * along),
      (edge * ramp(0, 0.75, body) + halo) * ramp(0, 0.35, along),
    )
  },
}
