import { length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { bell, hot } from './shading.js'

/** A magic circle: two rings with marks between them, round a rosette. */
export const sigil: Painting = {
  size: 256,
  paint(u, v) {
    const radius = length(u, v)
    const turn = Math.atan2(v, u)
    /** The distance to the nearest of `count` places, spaced equally on a circle of radius `at`. */
    const toNearest = (count: number, at: number): number => {
      const off = turn - (Math.round((turn * count) / (2 * Math.PI)) * 2 * Math.PI) / count
      return length(radius * Math.cos(off) - at, radius * Math.sin(off))
    }
    const lines = Math.max(
      bell(radius - 0.9, 0.018),
      0.8 * bell(radius - 0.72, 0.01),
      0.9 * ramp(0.032, 0.018, toNearest(24, 0.81)),
      0.7 * bell(toNearest(6, 0.46) - 0.26, 0.009),
    )
    return hot(lines, lines + 0.3 * ramp(0.2, 0.9, radius) * ramp(0.99, 0.9, radius))
  },
}
