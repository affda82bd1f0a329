import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { hollowOf, roundEntries } from '../../../simulation/birth/shape-entries.js'
import { aim, turn } from '../../../simulation/birth/shape.js'
import { boolean } from '../../../values/choices.js'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineShape } from '../../define.js'
import { placeOnDisc } from '../disc/index.js'

/** A nozzle: particles start on a disc and leave within `angle` of +y, or with `surface` at that angle. */
export const coneShape = defineShape(
  'coneShape',
  tagged('cone', {
    /** From +y to the side, in radians. Default 0.4. */
    angle: v.optional(number({ min: 0, max: Math.PI }), 0.4),
    /** Tilt each away from the axis by its distance from it, to `angle` at the rim. Default false. */
    fan: v.optional(boolean(), false),
    /** Fills the cone's volume: each starts up to this many units along its direction. Default 0. */
    length: v.optional(number({ min: 0 }), 0),
    ...roundEntries,
    /** Of the disc, in units. Default 0. */
    radius: v.optional(number({ min: 0 }), 0),
  }),
  {
    create(config) {
      const { angle, radius, surface, fan, length } = config
      const zone = { top: surface ? Math.cos(angle) : 1, bottom: Math.cos(angle) }
      const disc = { radius, surface, hollow: hollowOf(config, 2), reach: 0.5 }
      return {
        sample(point) {
          if (radius > 0 || fan) placeOnDisc(point, disc)
          if (fan) {
            const out = Math.sin(angle * disc.reach)
            point.dx = out * turn.cos
            point.dy = Math.cos(angle * disc.reach)
            point.dz = out * turn.sin
          } else aim(point, zone)
          if (length === 0) return
          const distance = length * random(point.key, SHAPE + 4)
          point.x += distance * point.dx
          point.y += distance * point.dy
          point.z += distance * point.dz
        },
      }
    },
  },
)
