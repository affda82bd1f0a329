import { float, mix, select, vec2 } from 'three/tsl'
import { random } from '../../../tsl/random.js'
import { ENDLESS } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { BLEND, INTERVALS } from './integral.js'

export const look: NodeLook = {
  spin({ turned, lifetime, key }, inputs) {
    const along = turned.div(lifetime.max(1e-9)).clamp().mul(INTERVALS).toConst()
    const interval = along
      .floor()
      .min(INTERVALS - 1)
      .toConst()
    const at = vec2(interval.add(0.5).div(INTERVALS), 0.5)
    const ends = inputs.texture('kitSpinIntegral').sample(at).level(float(0)).toConst()
    const integral = ends.xy.add(ends.zw.mul(along.sub(interval))).toConst()
    const curved = lifetime.mul(mix(integral.x, integral.y, random(key, BLEND))).toConst()
    turned.assign(select(lifetime.lessThan(ENDLESS / 2), curved, turned))
  },
}
