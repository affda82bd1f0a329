import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { readColor, type ColorValue } from '../../../values/colors.js'
import { leaf, readEach } from '../../../values/leaf.js'
import { readNumbers, readVector, type Vec3, type Vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { aim, ALL_ROUND } from '../../../simulation/birth/shape.js'
import { refuse } from '../../../values/error.js'
import { defineShape } from '../../define.js'

type Triples = number[] | Float32Array

function readTriples(value: unknown, readOne: (item: unknown) => Vec3 | undefined): Triples | undefined {
  const flat = readNumbers(value) ?? readEach(value, (item) => readOne(item))?.flat()
  return flat && flat.length % 3 === 0 ? flat : undefined
}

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
        const at =
          3 *
          (point.index < 0 ? Math.floor((random(point.key, SHAPE + 2) * positions.length) / 3) : point.index)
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
