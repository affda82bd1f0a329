// glsl.ts gives the reasons.
import {
  cameraProjectionMatrix,
  mix,
  screenCoordinate,
  screenSize,
  varyingProperty,
  vec2,
  vec3,
  vec4,
  viewport,
  viewportTexture,
} from 'three/tsl'
import { FramebufferTexture, LinearFilter } from 'three/webgpu'
import type { Vec2, Vec3 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { COVER } from './glsl.js'

const bend = /* @__PURE__ */ varyingProperty('vec2', 'vKitBend')
const tint = /* @__PURE__ */ varyingProperty('vec3', 'vKitTint')

function project(place: Vec3): Vec2 {
  const clip = cameraProjectionMatrix.mul(vec4(place, 1)).toConst()
  return clip.xy.div(clip.w.max(1e-4))
}

export const look: NodeLook = {
  vertex({ color }, { place, centre }, inputs) {
    // Here the screen's y runs down.
    bend.assign(project(centre!).sub(project(place)).mul(viewport.zw).mul(vec2(0.5, -0.5)))
    tint.assign(color.xyz.mul(inputs.float('kitIntensity')))
  },
  material: (inputs) => ({
    output(opacity) {
      const at = screenCoordinate.xy.add(bend.mul(inputs.float('kitDistortion').mul(opacity)))
      const within = at.clamp(viewport.xy.add(0.5), viewport.xy.add(viewport.zw).sub(0.5))
      const copy = new FramebufferTexture(1, 1)
      copy.minFilter = copy.magFilter = LinearFilter
      const scene = viewportTexture(within.div(screenSize), null, copy)
      return scene.mul(vec4(mix(vec3(1), tint, opacity), 1)).mul(opacity.mul(COVER).clamp())
    },
  }),
}
