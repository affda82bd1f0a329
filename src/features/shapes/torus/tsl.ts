import { If, mix, sqrt, vec3 } from 'three/tsl'
import { hollowOf } from '../../../simulation/birth/shape-entries.js'
import { around, drawTurn, pick, type ShapeTwin } from '../../../tsl/shape.js'
import type { torusShape } from './index.js'

export const shape: ShapeTwin<typeof torusShape> = {
  numbers: (config) => [config.radius, config.tube, hollowOf(config, 2)],
  sample(point, [radius, tube, hollow]) {
    const depth = tube.mul(sqrt(mix(hollow, 1, pick(point, 0)))).toConst()
    const roundTube = around(pick(point, 1)).toConst()
    const out = roundTube.x.toVar()
    If(radius.mul(pick(point, 2)).lessThan(depth.mul(out).negate()), () => void out.assign(out.negate()))
    const outward = drawTurn(point, pick(point, 3)).toConst()
    point.direction.assign(outward.mul(out).add(vec3(0, roundTube.z, 0)))
    point.position.assign(outward.mul(radius).add(point.direction.mul(depth)))
  },
}
