import { dot, select, smoothstep, varyingProperty, vec3 } from 'three/tsl'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { isOrthographic } from '../../../webgpu/draw/placing.js'

const normal = /* @__PURE__ */ varyingProperty('vec3', 'vKitRimNormal')

export const look: NodeLook = {
  vertex: (_particle, placed) => void normal.assign(placed.normal),
  fade(place, inputs) {
    const toEye = select(isOrthographic(), vec3(0, 0, 1), place.negate().normalize())
    const cosine = dot(normal, toEye).abs().div(normal.length().max(1e-20))
    const ends = inputs.vec2('kitRimFade')
    return smoothstep(0, 1, cosine.sub(ends.x).div(ends.y))
  },
}
