import { random, SHAPE } from '../../../math/random.js'
import { tagged } from '../../../values/structure.js'
import { aim, ALL_ROUND, roundEntries, type Sampler, type Zone } from '../../../simulation/birth/shape.js'
import { defineShape } from '../../define.js'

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
export const sphereShape = defineShape('sphereShape', tagged('sphere', roundEntries), {
  create: ({ radius, surface }) => sampleBall(radius, surface, ALL_ROUND),
})
