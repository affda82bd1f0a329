import { If, select, vec3 } from 'three/tsl'
import { pick, type ShapeTwin } from '../../../tsl/shape.js'
import type { boxShape } from './index.js'

export const shape: ShapeTwin<typeof boxShape> = {
  numbers: ({ size, surface }) => [...size, +surface],
  sample(point, [width, height, depth, surface]) {
    const { position, direction } = point
    const size = vec3(width, height, depth).toConst()
    position.assign(size.mul(vec3(pick(point, 0), pick(point, 1), pick(point, 2)).sub(0.5)))
    If(surface.equal(1), () => {
      const faces = size.yxx.mul(size.zzy).toConst()
      const area = pick(point, 3).mul(faces.x.add(faces.y).add(faces.z)).toConst()
      const later = select(area.lessThan(faces.x.add(faces.y)), vec3(0, 1, 0), vec3(0, 0, 1))
      const axis = select(area.lessThan(faces.x), vec3(1, 0, 0), later).toConst()
      direction.assign(axis.mul(select(pick(point, 4).lessThan(0.5), -1, 1)))
      position.assign(position.mul(axis.oneMinus()).add(direction.mul(size).mul(0.5)))
    })
  },
}
