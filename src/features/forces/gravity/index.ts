import * as v from 'valibot'
import { vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { addVector } from '../../../simulation/motion/force.js'
import { defineForce } from '../../define.js'
import { overLifeEntries } from '../entries.js'

/** The same acceleration for any mass. */
export const gravity = defineForce(
  'gravity',
  tagged('gravity', {
    /** Units a second squared. Default `[0, -9.8, 0]`. */
    acceleration: v.optional(vector(), [0, -9.8, 0]),
    ...overLifeEntries,
  }),
  {
    create: ({ acceleration }) => ({
      steady: true,
      addTo: (law) => addVector(law.acceleration, acceleration),
    }),
  },
)
