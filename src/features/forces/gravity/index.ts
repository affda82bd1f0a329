import * as v from 'valibot'
import { vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { addVector, defineForce } from '../../../simulation/motion/force.js'

/** The same acceleration for any mass. */
export const gravity = defineForce(
  tagged('gravity', {
    /** Units a second squared. Default `[0, -9.8, 0]`. */
    acceleration: v.optional(vector(), [0, -9.8, 0]),
  }),
  ({ acceleration }) => ({ steady: true, addTo: (law) => addVector(law.acceleration, acceleration) }),
)
