import * as v from 'valibot'
import { random, SHAPE } from '../../../math/random.js'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { aim, ALL_ROUND, defineShape, surfaceEntries, type Sampler, type Zone } from '../../../simulation/birth/shape.js'

export const roundEntries = {
  /** In units. Default 1. */
  radius: v.optional(number({ min: 0 }), 1),
  ...surfaceEntries,
}

export function sampleBall(radius: number, surface: boolean, zone: Zone): Sampler {
  return {
    sample(point) {
      aim(point, zone)
      const distance = surface ? radius : radius * Math.cbrt(random(point.key, SHAPE + 2))
      point.x = distance * point.dx
      point.y = distance * point.dy
      point.z = distance * point.dz
    },
  }
}

/** A ball; particles leave away from its centre. */
export const sphere = defineShape(tagged('sphere', roundEntries), ({ radius, surface }) =>
  sampleBall(radius, surface, ALL_ROUND),
)
