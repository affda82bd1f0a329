import * as v from 'valibot'
import { vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { addVector } from '../../../simulation/motion/force.js'
import { defineForce } from '../../define.js'
import { overLifeEntries } from '../entries.js'

/** a = F / m */
export const constant = defineForce(
  'constant',
  tagged('constant', {
    /** Mass times units a second squared. Default `[0, 1, 0]`. */
    force: v.optional(vector(), [0, 1, 0]),
    ...overLifeEntries,
  }),
  {
    create: ({ force }) => ({ steady: true, addTo: (law) => addVector(law.force, force) }),
  },
)
