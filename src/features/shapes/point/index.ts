import { tagged } from '../../../values/structure.js'
import { shapeEntries } from '../../../simulation/birth/shape-entries.js'
import { aim, ALL_ROUND } from '../../../simulation/birth/shape.js'
import { defineShape } from '../../define.js'

/** One place, all directions. */
export const pointShape = defineShape('pointShape', tagged('point', shapeEntries), {
  create: () => ({ sample: (drawn) => aim(drawn, ALL_ROUND) }),
})
