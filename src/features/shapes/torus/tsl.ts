import { If, select, sqrt, vec3 } from 'three/tsl'
import { around, pick, type ShapeTwin } from '../../../tsl/shape.js'
import type { torusShape } from './index.js'

export const shape: ShapeTwin<typeof torusShape> = {
  numbers: ({ radius, tube, surface }) => [radius, tube, +surface],
  sample(point, [radius, tube, surface]) {
    const depth = tube.mul(select(surface.equal(1), 1, sqrt(pick(point, 0)))).toConst()
    const roundTube = around(pick(point, 1)).toConst()
    const out = roundTube.x.toVar()
    If(radius.mul(pick(point, 2)).lessThan(depth.mul(out).negate()), () => void out.assign(out.negate()))
    const outward = around(pick(point, 3)).toConst()
    point.direction.assign(outward.mul(out).add(vec3(0, roundTube.z, 0)))
    point.position.assign(outward.mul(radius).add(point.direction.mul(depth)))
  },
}
