import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineShape } from '../../define.js'

/** A segment; particles leave along +y. */
export const lineShape = defineShape(
  'lineShape',
  tagged('line', {
    /** Default `[-0.5, 0, 0]`. */
    from: v.optional(vector(), [-0.5, 0, 0]),
    /** Default `[0.5, 0, 0]`. */
    to: v.optional(vector(), [0.5, 0, 0]),
  }),
  {
    create: ({ from, to }) => ({
      sample(point) {
        const along = random(point.key, SHAPE)
        point.x = from[0] + (to[0] - from[0]) * along
        point.y = from[1] + (to[1] - from[1]) * along
        point.z = from[2] + (to[2] - from[2]) * along
      },
    }),
  },
)
