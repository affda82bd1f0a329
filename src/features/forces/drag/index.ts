import * as v from 'valibot'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../define.js'
import { dampingOverLifeEntries } from '../entries.js'

/** F = −k v − quadratic · |v| v */
export const drag = defineForce(
  'drag',
  tagged('drag', {
    /** k, in mass a second. Default 1. */
    coefficient: v.optional(number({ min: 0 }), 1),
    /** In mass for each unit travelled. For this part alone, give a `coefficient` of 0. Default 0. */
    quadratic: v.optional(number({ min: 0 })),
    ...dampingOverLifeEntries,
  }),
  {
    needs: { overLife: 'forceOverLife', quadratic: 'quadraticDrag' },
    create: ({ coefficient }) => ({
      steady: true,
      addTo(law) {
        law.drag += coefficient
      },
    }),
  },
)
