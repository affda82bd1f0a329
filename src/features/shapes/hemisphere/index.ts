import { tagged } from '../../../values/structure.js'
import { roundEntries } from '../../../simulation/birth/shape.js'
import { sampleBall } from '../sphere/index.js'
import { defineShape } from '../../define.js'

/** The upper half of a ball; particles leave away from its centre. */
export const hemisphereShape = defineShape('hemisphereShape', tagged('hemisphere', roundEntries), {
  create: ({ radius, surface }) => sampleBall(radius, surface, { top: 1, bottom: 0 }),
})
