import { select, sqrt } from 'three/tsl'
import { around, pick, type ShapeTwin } from '../../../tsl/shape.js'
import type { discShape } from './index.js'

export const shape: ShapeTwin<typeof discShape> = {
  numbers: ({ radius, surface }) => [radius, +surface],
  sample(point, [radius, surface]) {
    const distance = radius.mul(select(surface.equal(1), 1, sqrt(pick(point, 2))))
    point.position.assign(around(select(surface.equal(1), pick(point, 1), pick(point, 3))).mul(distance))
  },
}
