import * as v from 'valibot'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../define.js'

/** F = −k v */
export const drag = defineForce(
  'drag',
  tagged('drag', {
    /** k, in mass a second. Default 1. */
    coefficient: v.optional(number({ min: 0 }), 1),
  }),
  {
    create: ({ coefficient }) => ({
      steady: true,
      addTo(law) {
        law.drag += coefficient
      },
    }),
  },
)
