import { dot, If, select, sqrt, vec3 } from 'three/tsl'
import type { ColliderTwin } from '../../../tsl/collider.js'
import type { sphereCollider } from './index.js'

export const collider: ColliderTwin<typeof sphereCollider> = {
  sweep(uniforms, { start, move, radius: clearance, hit }) {
    const radius = uniforms
      .float((config) => config.radius)
      .add(clearance)
      .toConst()
    const offset = start.sub(uniforms.vec3((config) => config.position)).toConst()
    const outside = dot(offset, offset).sub(radius.mul(radius)).toConst()
    const approach = dot(offset, move).negate().toConst()
    const discriminant = approach.mul(approach).sub(dot(move, move).mul(outside)).toConst()
    const inside = outside.lessThan(0).toConst()
    If(inside.or(approach.greaterThan(0).and(discriminant.greaterThan(0))), () => {
      const fraction = select(inside, 0, outside.div(approach.add(sqrt(discriminant)))).toConst()
      const reached = offset.add(move.mul(fraction)).toConst()
      const distance = reached.length().toConst()
      const normal = select(distance.greaterThan(0), reached.div(distance), vec3(0, 1, 0))
      If(fraction.lessThanEqual(1), () => hit(fraction, normal, select(inside, radius.sub(distance), 0)))
    })
  },
}
