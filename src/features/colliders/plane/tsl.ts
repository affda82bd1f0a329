import { dot, If, select } from 'three/tsl'
import type { ColliderTwin } from '../../../tsl/collider.js'
import type { planeCollider } from './index.js'

export const collider: ColliderTwin<typeof planeCollider> = {
  sweep(uniforms, { start, move, radius, hit }) {
    const facing = uniforms.vec3((config) => config.normal)
    const normal = facing.normalize().toConst()
    const height = dot(start.sub(uniforms.vec3((config) => config.position)), normal)
      .sub(radius)
      .toConst()
    const fall = dot(move, normal).negate().toConst()
    If(height.lessThan(fall.max(0)), () => {
      hit(select(height.greaterThan(0), height.div(fall), 0), normal, height.negate().max(0))
    })
  },
}
