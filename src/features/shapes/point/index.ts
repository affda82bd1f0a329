import { tagged } from '../../../values/structure.js'
import { aim, ALL_ROUND } from '../../../simulation/birth/shape.js'
import { defineShape } from '../../define.js'

/** One place, all directions. */
export const pointShape = defineShape('pointShape', tagged('point', {}), {
  create: () => ({ sample: (drawn) => aim(drawn, ALL_ROUND) }),
})
