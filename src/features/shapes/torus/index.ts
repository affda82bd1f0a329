import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { hollowOf, roundEntries } from '../../../simulation/birth/shape-entries.js'
import { defineShape } from '../../define.js'

/** A ring in the xz plane; particles leave away from the middle of its tube. */
export const torusShape = defineShape(
  'torusShape',
  tagged('torus', {
    /** The tube's radius, in units, of which `thickness` is a share. Default 0.25. */
    tube: v.optional(number({ min: 0 }), 0.25),
    ...roundEntries,
  }),
  {
    create(config) {
      const { radius, tube } = config
      const hollow = hollowOf(config, 2)
      return {
        sample(point) {
          const depth = tube * Math.sqrt(hollow + (1 - hollow) * random(point.key, SHAPE))
          const round = 2 * Math.PI * random(point.key, SHAPE + 1)
          let out = Math.cos(round)
          // A circle round the axis is as long as radius + offset, so a share of the inner draws moves to the outer side.
          if (radius * random(point.key, SHAPE + 2) < -depth * out) out = -out
          const along = point.along < 0 ? 1 - random(point.key, SHAPE + 3) : point.along
          const turn = 2 * Math.PI * (1 - along * point.arc)
          point.dx = out * Math.cos(turn)
          point.dy = Math.sin(round)
          point.dz = out * Math.sin(turn)
          point.x = radius * Math.cos(turn) + depth * point.dx
          point.y = depth * point.dy
          point.z = radius * Math.sin(turn) + depth * point.dz
        },
      }
    },
  },
)
