// glsl.ts gives the reasons.
import { Discard, float, fwidth, mix, select, varyingProperty, vec2, vec4 } from 'three/tsl'
import { random } from '../../../tsl/random.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { transformNodes } from '../uv/tsl.js'
import { NOISE_PLACE } from './glsl.js'

const moved = transformNodes('DissolveMap')
const state = /* @__PURE__ */ varyingProperty('vec4', 'vKitDissolve')

export const look: NodeLook = {
  vertex(particle, placed, inputs) {
    const { life, key } = particle
    moved.vertex(particle, placed, inputs)
    const threshold = inputs.curve('kitDissolveOverLife', life).x.toConst()
    const place = inputs.flags.DISSOLVE_NOISE
      ? vec2(random(key, NOISE_PLACE), random(key, NOISE_PLACE + 1))
      : vec2(0)
    state.assign(vec4(threshold, threshold.min(inputs.float('kitDissolveEdge')), place))
  },

  color(color, _uv, inputs) {
    const { x: threshold, y: edge } = state
    const level = inputs.texture('kitDissolveMap').sample(moved.place(inputs).add(state.zw)).x
    const above = level.sub(threshold).toConst()
    const pixel = fwidth(above).min(threshold).min(threshold.oneMinus()).max(1e-6).toConst()
    const cut = select(threshold.greaterThan(0.9999), float(0), above.div(pixel).add(0.5).clamp())
    const left = select(threshold.lessThan(1e-4), float(1), cut).toConst()
    const across = above.div(edge.max(1e-6)).clamp().toConst()
    const inEdge = select(
      edge.lessThan(1e-4),
      float(0),
      edge.sub(above).div(pixel).add(0.5).clamp(),
    ).toConst()
    Discard(left.lessThanEqual(0))
    if (!inputs.flags.DISSOLVE_COLOR) return vec4(color.xyz, color.w.mul(left).mul(mix(1, across, inEdge)))
    return vec4(mix(color.xyz, inputs.curve('kitDissolveColor', across).xyz, inEdge), color.w.mul(left))
  },
}
