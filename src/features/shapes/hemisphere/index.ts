import { tagged } from '../../../values/structure.js'
import { defineShape } from '../../../simulation/birth/shape.js'
import { roundEntries, sampleBall } from '../sphere/index.js'

/** The upper half of a ball; particles leave away from its centre. */
export const hemisphere = defineShape(tagged('hemisphere', roundEntries), ({ radius, surface }) =>
  sampleBall(radius, surface, { top: 1, bottom: 0 }),
)
