import * as v from 'valibot'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { placeOnDisc } from '../disc/index.js'
import { aim, surfaceEntries } from '../../../simulation/birth/shape.js'
import { defineShape } from '../../define.js'

/** A nozzle: particles start on a disc and leave within `angle` of +y, or with `surface` at that angle. */
export const coneShape = defineShape(
  'coneShape',
  tagged('cone', {
    /** From +y to the side, in radians. Default 0.4. */
    angle: v.optional(number({ min: 0, max: Math.PI }), 0.4),
    /** Of the disc, in units. Default 0. */
    radius: v.optional(number({ min: 0 }), 0),
    ...surfaceEntries,
  }),
  {
    create: (config) => {
      const zone = { top: config.surface ? Math.cos(config.angle) : 1, bottom: Math.cos(config.angle) }
      return {
        sample(point) {
          aim(point, zone)
          if (config.radius > 0) placeOnDisc(point, config)
        },
      }
    },
  },
)
