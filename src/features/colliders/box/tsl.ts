import { float, If, select, vec3 } from 'three/tsl'
import type { ColliderTwin } from '../../../tsl/collider.js'
import { ENDLESS } from '../../../tsl/types.js'
import type { boxCollider } from './index.js'

export const collider: ColliderTwin<typeof boxCollider> = {
  sweep(uniforms, path) {
    const offset = path.start.sub(uniforms.vec3((config) => config.position)).toConst()
    const size = uniforms.vec3((config) => config.size)
    const enter = float(-ENDLESS).toVar()
    const leave = float(ENDLESS).toVar()
    const depth = float(ENDLESS).toVar()
    const entered = vec3(0).toVar()
    const nearest = vec3(0).toVar()
    const axes = { x: vec3(1, 0, 0), y: vec3(0, 1, 0), z: vec3(0, 0, 1) }
    for (const axis of ['x', 'y', 'z'] as const) {
      const [start, move, half] = [
        offset[axis],
        path.move[axis],
        size[axis].mul(0.5).add(path.radius).toConst(),
      ]
      const gap = half.sub(start.abs()).toConst()
      If(gap.lessThan(depth), () => {
        depth.assign(gap)
        nearest.assign(axes[axis].mul(select(start.lessThan(0), -1, 1)))
      })
      If(move.abs().greaterThan(1 / ENDLESS), () => {
        const side = move.sign().negate().toConst()
        const reached = side.mul(half).sub(start).div(move).toConst()
        leave.assign(leave.min(side.mul(half).add(start).negate().div(move)))
        If(reached.greaterThan(enter), () => {
          enter.assign(reached)
          entered.assign(axes[axis].mul(side))
        })
      }).ElseIf(gap.lessThanEqual(0), () => void leave.assign(-ENDLESS))
    }
    If(depth.greaterThan(0), () => path.hit(float(0), nearest, depth)).ElseIf(
      enter.greaterThanEqual(0).and(enter.lessThanEqual(leave.min(1))),
      () => path.hit(enter, entered, float(0)),
    )
  },
}
