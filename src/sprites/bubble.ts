import { defineSprite } from './define.js'
import { clamp, length, noise, ramp } from './fields.js'

/** A soap bubble: clear in the middle, with a rim in thin-film colours and two highlights. */
export const bubble = defineSprite('bubble', {
  size: 128,
  paint(u, v) {
    const radius = length(u, v)
    const shine =
      ramp(0.2, 0.1, length((u + v) * 0.55, v - u - 0.92)) +
      0.7 * ramp(0.1, 0.02, length((u + v) * 0.2, radius - 0.76)) * +(u > v)
    const film = (phase: number): number =>
      clamp(0.56 + shine + 0.24 * Math.cos(phase + 5 * noise(u, v * 1.4) + 7 * radius * radius))
    return [
      film(0),
      film(2),
      film(4) + 0.1 * (1 - film(4)),
      clamp(0.05 + 0.9 * radius ** 6 + shine) * ramp(0.98, 0.94, radius),
    ]
  },
})
