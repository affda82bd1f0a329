import * as v from 'valibot'
import { boolean, choice } from '../../../values/choices.js'
import { curveVector } from '../../../values/curve-vector.js'
import { curve } from '../../../values/curves.js'
import { direction, range, vector } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'

export const velocityEntries = {
  /** `[x, y, z]`, each a curve in units a second. It moves the particle, and does not build up in its velocity. Default: none. */
  velocityOverLife: v.optional(curveVector({}), null),
  /** Whose axes those are: the `emitter`'s as they were at the birth, scale included, or the config's `space`. Default `emitter`. */
  velocityOverLifeAxes: v.optional(choice('a set of axes', ['emitter', 'space']), 'emitter'),
}

export const speedEntries = {
  /** A curve that multiplies how far a particle moves, by its velocity, `velocityOverLife` and `orbit`. Default: none. */
  speedOverLife: v.optional(curve(), null),
}

const orbitSchema = record('an orbit', {
  /** In the emitter's frame. Default `[0, 1, 0]`. */
  axis: v.optional(direction(), [0, 1, 0]),
  /** Radians a second, anticlockwise seen from the tip of `axis`. Default 1. */
  speed: v.optional(range({ min: -1e4, max: 1e4 }), 1),
  /** Units a second away from the centre. Below 0 it draws particles in, and they stop there. Default 0. */
  radial: v.optional(range(), 0),
  /** The centre, in the emitter's frame as it was at the birth. Default `[0, 0, 0]`. */
  position: v.optional(vector(), [0, 0, 0]),
  /** A curve that multiplies `speed` and `radial`. Default: none. */
  overLife: v.optional(curve({}), null),
  /** Whether the velocity and the line of `radial` turn too, so that a spray makes a spiral. With false only the position turns, as in Unity. Default true. */
  rigid: v.optional(boolean(), true),
})

export const orbitEntries = {
  /** Carries particles round an axis through their emitter. Unlike a `vortex`, it flings nothing outward. Default: none. */
  orbit: v.optional(v.nullable(orbitSchema), null),
}
