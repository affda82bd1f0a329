import { tagged } from '../../../values/structure.js'
import { aim, ALL_ROUND, defineShape } from '../../../simulation/birth/shape.js'

/** One place, all directions. */
export const point = defineShape(tagged('point', {}), () => ({ sample: (drawn) => aim(drawn, ALL_ROUND) }))
