import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { readColor, type ColorValue } from '../../../values/colors.js'
import { leaf, type Leaf } from '../../../values/leaf.js'
import { readTriples, readVector, type Triples, type Vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { orderEntries, shapeEntries } from '../../../simulation/birth/shape-entries.js'
import { aim, ALL_ROUND, type Sampler, type ShapePoint } from '../../../simulation/birth/shape.js'
import { refuse } from '../../../values/error.js'
import { defineShape } from '../../define.js'

export interface PointsSampler extends Sampler {
  /** Whether its points have `directions`. */
  aimed: boolean
}

const vectors = (): Leaf<Float32Array | readonly number[] | readonly Vector[], Triples> =>
  leaf({ kind: 'vectors' }, 'is not a list of vectors, or of finite numbers in threes', (value) =>
    readTriples(value, readVector),
  )

/** A direction of no length leaves the point with the one that it has. */
function aimAlong(point: ShapePoint, directions: Triples, at: number): void {
  const length = Math.sqrt(directions[at] ** 2 + directions[at + 1] ** 2 + directions[at + 2] ** 2)
  if (length === 0) return
  point.dx = directions[at] / length
  point.dy = directions[at + 1] / length
  point.dz = directions[at + 2] / length
}

/** Given places. A standing population spreads itself evenly over them. */
export const pointsShape = defineShape(
  'pointsShape',
  tagged('points', {
    /** A list of vectors, or x, y, z, x, y, z, … in units. */
    positions: vectors(),
    /** The way that particles leave, of any length: one for each position, or one for all. Default: any. */
    directions: v.optional(vectors()),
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
    check({ positions, colors, directions }, path) {
      if (directions && directions.length !== 3 && directions.length !== positions.length)
        refuse(
          `${path}.directions`,
          directions,
          `is not one vector, or one for each of the ${positions.length / 3} positions`,
        )
      if (colors && colors.length !== positions.length)
        refuse(
          `${path}.colors`,
          colors,
          `is not one colour for each of the ${positions.length / 3} positions`,
        )
    },
    create: ({ positions, colors, directions }): PointsSampler => ({
      aimed: directions !== undefined,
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
        if (directions) aimAlong(point, directions, at % directions.length)
        if (!colors) return
        point.r = colors[at]
        point.g = colors[at + 1]
        point.b = colors[at + 2]
      },
    }),
  },
)
