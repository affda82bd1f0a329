import { random, SHAPE } from '../../../math/random.js'
import { tagged } from '../../../values/structure.js'
import { hollowOf, roundEntries, type RoundConfig } from '../../../simulation/birth/shape-entries.js'
import { aim, ALL_ROUND, type Sampler, type Zone } from '../../../simulation/birth/shape.js'
import { defineShape } from '../../define.js'

export function sampleBall(config: RoundConfig, zone: Zone): Sampler {
  const { radius } = config
  const hollow = hollowOf(config, 3)
  return {
    sample(point) {
      aim(point, zone)
      const distance =
        hollow === 1 ? radius : radius * Math.cbrt(hollow + (1 - hollow) * random(point.key, SHAPE + 2))
      point.x = distance * point.dx
      point.y = distance * point.dy
      point.z = distance * point.dz
    },
  }
}

/** A ball; particles leave away from its centre. */
export const sphereShape = defineShape('sphereShape', tagged('sphere', roundEntries), {
  create: (config) => sampleBall(config, ALL_ROUND),
})
