import * as v from 'valibot'
import { curve } from '../../values/curves.js'

/** For a force that may be turned round. */
export const overLifeEntries = {
  /** A curve that multiplies the force; below 0 it turns it round. Default: none. */
  overLife: v.optional(curve({})),
}

/** For one that slows particles, and would fling them without bound if it were turned round. */
export const dampingOverLifeEntries = {
  /** A curve that multiplies the force. Default: none. */
  overLife: v.optional(curve()),
}
