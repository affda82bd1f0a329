import { vec3 } from 'three/tsl'
import { along, pick, type ShapeTwin } from '../../../tsl/shape.js'
import type { lineShape } from './index.js'

export const shape: ShapeTwin<typeof lineShape> = {
  numbers: ({ from, to }) => [from, to].flat() as number[],
  sample(point, ends) {
    const [from, to] = [0, 3].map((at) => vec3(ends[at], ends[at + 1], ends[at + 2]))
    point.position.assign(from.add(to.sub(from).mul(along(point, pick(point, 0)))))
  },
}
