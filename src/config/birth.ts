import * as v from 'valibot'
import { palette } from '../values/colors.js'
import type { Leaf } from '../values/leaf.js'
import { number, range, rangeVector, type Range, type Vec2 } from '../values/numbers.js'

/** What each particle is given at birth. `emit` and sub-emitters can override any of it. */
export const birthEntries = {
  /** Units a second along the shape's direction. Default 1, or 0 where `count` or `velocity` is given. */
  speed: v.optional(range(), 1),
  /** Added to that: `[x, y, z]` in the emitter's frame, each a range, in units a second. Default `[0, 0, 0]`. */
  velocity: v.optional(rangeVector(), [0, 0, 0]),
  /** The share of the emitter's own velocity that is added too. Default 0. */
  inheritVelocity: v.optional(number({ min: -1000, max: 1000 }), 0),
  /** Seconds; may be `Infinity` (`null` in JSON). Default 2, or `Infinity` where `count` is given. */
  lifetime: v.optional(range({ min: 0, endless: true }) as Leaf<Range | null, Vec2>, 2),
  /** The full width, in world units. Default 0.2. */
  size: v.optional(range({ min: 0 }), 0.2),
  /** From 0 to 1. Default 1. */
  opacity: v.optional(range({ min: 0, max: 1 }), 1),
  /** The starting turn, anticlockwise, in radians. Default 0. */
  angle: v.optional(range(), 0),
  /** Radians a second. Default 0. */
  spin: v.optional(range({ min: -60_000, max: 60_000 }), 0),
  /** Divides every force that is not an acceleration. Default 1. */
  mass: v.optional(range({ min: 1e-9 }), 1),
  /** A colour, a palette from which each particle draws one, or `{ between: [a, b] }`. Default white. */
  color: v.optional(palette(), [1, 1, 1]),
}
