import { If, select, step, vec3 } from 'three/tsl'
import { pick, type ShapePoint, type ShapeTwin } from '../../../tsl/shape.js'
import type { Vec3 } from '../../../tsl/types.js'
import type { boxShape } from './index.js'

/** One of the three axes, each as often as its weight says. */
function pickAxis(point: ShapePoint, weights: Vec3): Vec3 {
  const drawn = pick(point, 3).mul(weights.x.add(weights.y).add(weights.z)).toConst()
  const later = select(drawn.lessThan(weights.x.add(weights.y)), vec3(0, 1, 0), vec3(0, 0, 1))
  return select(drawn.lessThan(weights.x), vec3(1, 0, 0), later).toConst()
}

export const shape: ShapeTwin<typeof boxShape> = {
  numbers: ({ size, surface, edges }) => [...size, +surface, +edges],
  sample(point, [width, height, depth, surface, edges]) {
    const { position, direction } = point
    const size = vec3(width, height, depth).toConst()
    position.assign(size.mul(vec3(pick(point, 0), pick(point, 1), pick(point, 2)).sub(0.5)))
    If(edges.equal(1), () => {
      const axis = pickAxis(point, size)
      const corner = step(0, position).sub(0.5).mul(size)
      position.assign(position.mul(axis).add(corner.mul(axis.oneMinus())))
    }).ElseIf(surface.equal(1), () => {
      const axis = pickAxis(point, size.yxx.mul(size.zzy).toConst())
      direction.assign(axis.mul(select(pick(point, 4).lessThan(0.5), -1, 1)))
      position.assign(position.mul(axis.oneMinus()).add(direction.mul(size).mul(0.5)))
    })
  },
}
