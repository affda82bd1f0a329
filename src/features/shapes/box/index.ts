import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { shapeEntries, surfaceEntries } from '../../../simulation/birth/shape-entries.js'
import { boolean } from '../../../values/choices.js'
import { defineShape } from '../../define.js'

/** A centred box; particles leave along +y, or from its surface along the normal. */
export const boxShape = defineShape(
  'boxShape',
  tagged('box', {
    /** Full widths, in units. Default `[1, 1, 1]`. */
    size: v.optional(vector({ min: 0 }), [1, 1, 1]),
    ...surfaceEntries,
    /** Uniform along its twelve edges; particles leave along +y. Default false. */
    edges: v.optional(boolean(), false),
    ...shapeEntries,
  }),
  {
    create: ({ size: [width, height, depth], surface, edges }) => ({
      sample(point) {
        point.x = width * (random(point.key, SHAPE) - 0.5)
        point.y = height * (random(point.key, SHAPE + 1) - 0.5)
        point.z = depth * (random(point.key, SHAPE + 2) - 0.5)
        if (edges) {
          const length = random(point.key, SHAPE + 3) * (width + height + depth)
          const axis = length < width ? 0 : length < width + height ? 1 : 2
          if (axis !== 0) point.x = (point.x < 0 ? -width : width) / 2
          if (axis !== 1) point.y = (point.y < 0 ? -height : height) / 2
          if (axis !== 2) point.z = (point.z < 0 ? -depth : depth) / 2
        }
        if (edges || !surface) return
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
