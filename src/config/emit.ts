import * as v from 'valibot'
import { direction, number, vector } from '../values/numbers.js'
import { birthOverrideEntries } from './motion.js'
import type { Input } from './schema.js'

export const emitEntries = {
  /** Where the shape is put, in world space. Default: at the emitter. */
  position: v.optional(vector()),
  /** Where the shape's +y points, in world space. Particles leave along it, or within a `cone` round it. */
  direction: v.optional(direction()),
  /** Particles leave within this angle of `direction`, in radians. Default: a `cone` shape's angle, else 0. */
  spread: v.optional(number({ min: 0, max: 2 * Math.PI })),
  ...birthOverrideEntries,
}

/** What one `emit` call may change. A birth value that is left out is the emitter's, and `velocity` is in world space. */
export type EmitOverrides = Input<typeof emitEntries>
