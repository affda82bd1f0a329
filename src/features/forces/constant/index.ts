import * as v from 'valibot'
import { vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { addVector, defineForce } from '../../../simulation/motion/force.js'

/** a = F / m */
export const constant = defineForce(
  tagged('constant', {
    /** Mass times units a second squared. Default `[0, 1, 0]`. */
    force: v.optional(vector(), [0, 1, 0]),
  }),
  ({ force }) => ({ steady: true, addTo: (law) => addVector(law.force, force) }),
)
