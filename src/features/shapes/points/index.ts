import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { readColor, type ColorValue } from '../../../values/colors.js'
import { leaf } from '../../../values/leaf.js'
import { readTriples, readVector, type Triples, type Vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { orderEntries, shapeEntries } from '../../../simulation/birth/shape-entries.js'
import { aim, ALL_ROUND } from '../../../simulation/birth/shape.js'
import { refuse } from '../../../values/error.js'
import { defineShape } from '../../define.js'

/** Given places, all directions. A standing population spreads itself evenly over them. */
export const pointsShape = defineShape(
  'pointsShape',
  tagged('points', {
    /** A list of vectors, or x, y, z, x, y, z, … in units. */
    positions: leaf<Float32Array | readonly number[] | readonly Vector[], Triples>(
      { kind: 'vectors' },
      'is not a list of vectors, or of finite numbers in threes',
      (value) => readTriples(value, readVector),
    ),
    /** One for each position, multiplying `color`: a list of colours, or linear r, g, b, r, g, b, … Default: none. */
    colors: v.optional(
      leaf<Float32Array | readonly ColorValue[], Triples>(
        { kind: 'colors' },
        'is not a list of colours, or of linear r, g, b numbers in threes',
        (value) => readTriples(value, (item) => (typeof item === 'number' ? undefined : readColor(item))),
      ),
    ),
    ...orderEntries,
    ...shapeEntries,
  }),
  {
    check({ positions, colors }, path) {
      if (colors && colors.length !== positions.length)
        refuse(
          `${path}.colors`,
          colors,
          `is not one colour for each of the ${positions.length / 3} positions`,
        )
    },
    create: ({ positions, colors }) => ({
      size: positions.length / 3,
      tints: colors !== undefined,
      ready: positions.length > 0,
      sample(point) {
        const size = positions.length / 3
        // The margin keeps an even order, whose places fall just at the points, from slipping to the one before.
        const place = point.along < 0 ? random(point.key, SHAPE + 2) * size : point.along * size + 1e-6
        const at = 3 * (point.index < 0 ? Math.min(size - 1, Math.floor(place)) : point.index)
        point.along = -1
        aim(point, ALL_ROUND)
        point.x = positions[at]
        point.y = positions[at + 1]
        point.z = positions[at + 2]
        if (!colors) return
        point.r = colors[at]
        point.g = colors[at + 1]
        point.b = colors[at + 2]
      },
    }),
  },
)
