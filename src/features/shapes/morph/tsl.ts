import { vec3, vec4 } from 'three/tsl'
import { random } from '../../../tsl/random.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { TURN } from './schema.js'

export const look: NodeLook = {
  displace({ position, color, key, values }, inputs) {
    const timings = inputs.vec4('kitMorph')
    const come = timings.xz
      .sub(timings.yw.mul(random(key, TURN)))
      .clamp()
      .toConst()
    position.addAssign(vec3(values.morphX, values.morphY, values.morphZ).mul(come.x.sub(come.y)))
    const recolor = vec3(values.morphR, values.morphG, values.morphB)
    color.assign(vec4(color.rgb.add(recolor.mul(come.x)).max(0), color.a))
  },
}
