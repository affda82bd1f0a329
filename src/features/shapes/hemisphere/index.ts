import { tagged } from '../../../values/structure.js'
import { roundEntries } from '../../../simulation/birth/shape-entries.js'
import { sampleBall } from '../sphere/index.js'
import { defineShape } from '../../define.js'

/** The upper half of a ball; particles leave away from its centre. */
export const hemisphereShape = defineShape('hemisphereShape', tagged('hemisphere', roundEntries), {
  create: (config) => sampleBall(config, { top: 1, bottom: 0 }),
})
