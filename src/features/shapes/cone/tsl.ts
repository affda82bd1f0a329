import { cos, If, select, sin, vec3 } from 'three/tsl'
import { hollowOf } from '../../../simulation/birth/shape-entries.js'
import { aim, pick, type ShapeTwin } from '../../../tsl/shape.js'
import { placeOnDisc } from '../disc/tsl.js'
import type { coneShape } from './index.js'

export const shape: ShapeTwin<typeof coneShape> = {
  numbers(config) {
    const { radius, surface, angle, fan, length } = config
    return [radius, +surface, hollowOf(config, 2), angle, Math.cos(angle), +fan, length]
  },
  sample(point, numbers) {
    const [, surface, , angle, cosine, fan, length] = numbers
    const [outward, reach] = placeOnDisc(point, numbers)
    point.direction.assign(aim(point, select(surface.equal(1), cosine, 1).toConst(), cosine))
    If(fan.equal(1), () => {
      const tilt = angle.mul(reach).toConst()
      point.direction.assign(outward.mul(sin(tilt)).add(vec3(0, cos(tilt), 0)))
    })
    point.position.addAssign(point.direction.mul(length.mul(pick(point, 4))))
  },
}
