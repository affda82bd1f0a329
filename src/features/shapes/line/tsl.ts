import { vec3 } from 'three/tsl'
import { pick, type ShapeTwin } from '../../../tsl/shape.js'
import type { lineShape } from './index.js'

export const shape: ShapeTwin<typeof lineShape> = {
  numbers: ({ from, to }) => [...from, ...to],
  sample(point, ends) {
    const [from, to] = [0, 3].map((at) => vec3(ends[at], ends[at + 1], ends[at + 2]))
    point.position.assign(from.add(to.sub(from).mul(pick(point, 0))))
  },
}
