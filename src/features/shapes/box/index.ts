import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { surfaceEntries } from '../../../simulation/birth/shape.js'
import { defineShape } from '../../define.js'

/** A centred box; particles leave along +y, or from its surface along the normal. */
export const boxShape = defineShape(
  'boxShape',
  tagged('box', {
    /** Full widths, in units. Default `[1, 1, 1]`. */
    size: v.optional(vector({ min: 0 }), [1, 1, 1]),
    ...surfaceEntries,
  }),
  {
    create: ({ size: [width, height, depth], surface }) => ({
      sample(point) {
        point.x = width * (random(point.key, SHAPE) - 0.5)
        point.y = height * (random(point.key, SHAPE + 1) - 0.5)
        point.z = depth * (random(point.key, SHAPE + 2) - 0.5)
        if (!surface) return
        const area = random(point.key, SHAPE + 3) * (height * depth + width * depth + width * height)
        const side = random(point.key, SHAPE + 4) < 0.5 ? -1 : 1
        point.dy = 0
        if (area < height * depth) point.x = ((point.dx = side) * width) / 2
        else if (area < height * depth + width * depth) point.y = ((point.dy = side) * height) / 2
        else point.z = ((point.dz = side) * depth) / 2
      },
    }),
  },
)
