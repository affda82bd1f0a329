import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { orderEntries, shapeEntries } from '../../../simulation/birth/shape-entries.js'
import type { Sampler } from '../../../simulation/birth/shape.js'
import type { Vec3 } from '../../../values/numbers.js'
import { anchor } from '../../../values/place.js'
import { tagged } from '../../../values/structure.js'
import { defineShape } from '../../define.js'
import { followEnds } from './follow-ends.js'

function segment(from: Vec3, to: Vec3): Sampler {
  return {
    closed: false,
    carries: true,
    sample(point) {
      if (point.along < 0) point.along = random(point.key, SHAPE)
      point.x = from[0] + (to[0] - from[0]) * point.along
      point.y = from[1] + (to[1] - from[1]) * point.along
      point.z = from[2] + (to[2] - from[2]) * point.along
    },
  }
}

/** A segment; particles leave along +y. A standing population moves with ends that follow something. */
export const lineShape = defineShape(
  'lineShape',
  tagged('line', {
    /** A place in the emitter's frame, or something to follow. Default `[-0.5, 0, 0]`. */
    from: v.optional(anchor(), [-0.5, 0, 0]),
    /** The same. Default `[0.5, 0, 0]`. */
    to: v.optional(anchor(), [0.5, 0, 0]),
    ...orderEntries,
    ...shapeEntries,
  }),
  {
    create({ from, to }) {
      const [start, end] = [from, to].map((each): Vec3 => (Array.isArray(each) ? each : [0, 0, 0]))
      const fixed = segment(start, end)
      return start === from && end === to ? fixed : Object.assign(fixed, followEnds([from, to]))
    },
  },
)
