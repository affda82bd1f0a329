// The options that shapes have in common.
import * as v from 'valibot'
import { boolean, choice } from '../../values/choices.js'
import { number, scaling, vector } from '../../values/numbers.js'

/** Every shape has these. */
export const shapeEntries = {
  /** Moves the shape within its emitter, in units. Default `[0, 0, 0]`. */
  position: v.optional(vector(), [0, 0, 0]),
  /** Turns its places and directions: Euler XYZ, in radians. Default `[0, 0, 0]`. */
  rotation: v.optional(vector(), [0, 0, 0]),
  /** Stretches it, by a number or `[x, y, z]`. Speeds and sizes stay. Default 1. */
  scale: v.optional(scaling(), [1, 1, 1]),
  /** Particles leave as the `shape` says, or `outward` from its origin. Default `shape`. */
  direction: v.optional(choice('a direction', ['shape', 'outward']), 'shape'),
  /** From 0 to 1: blends that toward any direction. Default 0. */
  randomDirection: v.optional(number({ min: 0, max: 1 }), 0),
  /** Moves each start by up to this many units, in any direction. Default 0. */
  randomPosition: v.optional(number({ min: 0 }), 0),
}

/** For a shape that has a way round or along it. */
export const orderEntries = {
  /** `even` spaces each burst or `count` equally; `sweep` goes round, and `pingPong` to and fro. Default `random`. */
  order: v.optional(choice('an order', ['random', 'even', 'sweep', 'pingPong']), 'random'),
  /** Passes a second of `sweep` or `pingPong`, round the arc or along the shape. Default 1. */
  sweepRate: v.optional(number({ min: -10_000, max: 10_000 }), 1),
}

export const surfaceEntries = {
  /** Uniform over the shape's area (a flat shape's rim) instead of its volume. Default false. */
  surface: v.optional(boolean(), false),
}

export const roundEntries = {
  /** In units. Default 1. */
  radius: v.optional(number({ min: 0 }), 1),
  ...surfaceEntries,
  /** The share of the radius that is filled, from the rim (0) inward. Default 1, or 0 with `surface`. */
  thickness: v.optional(number({ min: 0, max: 1 })),
  /** Radians of the full turn that are used, from +x, anticlockwise seen from +y. Default 2π. */
  arc: v.optional(number({ min: 0, max: 7 }), 2 * Math.PI),
  ...orderEntries,
  ...shapeEntries,
}

export type RoundConfig = v.InferOutput<v.ObjectSchema<typeof roundEntries, undefined>>

/** What the core reads of any shape. A shape from outside the kit may have none of it. */
export type ShapeConfig = Partial<RoundConfig>

/** The share of the radius that is left empty, to the power of the shape's `dimensions`: so of its area or volume. */
export const hollowOf = ({ surface, thickness = surface ? 0 : 1 }: RoundConfig, dimensions: number): number =>
  (1 - thickness) ** dimensions
