import { clamp, length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { fractal } from './shading.js'

/** The direction of an arm at a share of the full radius: a logarithmic spiral that trails an anticlockwise turn. */
export const armTurn = (radius: number): number => -3.9 * Math.log(radius + 0.08)

/** A galaxy seen from above: a warm bulge, and two blue arms with dust along their inner edges. */
export const spiral: Painting = {
  size: 384,
  paint(u, v) {
    const radius = length(u, v)
    if (radius > 1) return [0, 0, 0, 0]
    const wound = Math.atan2(v, u) - armTurn(radius)
    // Sheared by half the arms' winding, so that the clouds are drawn out along them.
    const sheared = wound + armTurn(radius) / 2
    const clouds = fractal(5 * radius * Math.cos(sheared), 5 * radius * Math.sin(sheared))
    const grain = fractal(13 * u, 13 * v)
    const phase = 2 * wound + 0.8 * clouds
    const arm = (0.5 + 0.5 * Math.cos(phase)) ** 2 + 0.3 * (0.5 + 0.5 * Math.cos(2 * phase + 1)) ** 3 * radius
    const dust =
      (0.5 + 0.5 * Math.cos(phase + 1.3)) ** 8 * ramp(0.08, 0.3, radius) * clamp(0.6 + clouds + 0.7 * grain)
    const bulge = Math.exp(-6.5 * radius)
    const disc = (0.2 + 0.5 * arm * (1 + 0.5 * clouds + 0.45 * grain)) * ramp(1.2, 0.25, radius)
    const light = (disc + 1.1 * bulge) * (1 - 0.8 * dust)
    const warm = clamp(ramp(0.5, 0.08, radius) + 0.7 * dust)
    const alpha =
      ramp(1, 0.65, radius + 0.07 * clouds - 0.12 * arm + 0.12) * clamp(0.75 + light) * ramp(1, 0.9, radius)
    return [
      clamp(light * (0.62 + 0.42 * warm) + 0.04),
      clamp(light * (0.7 + 0.14 * warm) + 0.03),
      clamp(light * (1.1 - 0.5 * warm) + 0.11),
      alpha,
    ]
  },
}
