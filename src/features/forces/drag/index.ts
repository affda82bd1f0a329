import * as v from 'valibot'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../../simulation/motion/force.js'

/** F = −k v */
export const drag = defineForce(
  tagged('drag', {
    /** k, in mass a second. Default 1. */
    coefficient: v.optional(number({ min: 0 }), 1),
  }),
  ({ coefficient }) => ({
    steady: true,
    addTo(law) {
      law.drag += coefficient
    },
  }),
)
