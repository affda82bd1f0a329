import {
  cameraFar,
  cameraNear,
  float,
  Fn,
  linearDepth,
  screenUV,
  viewportTexture,
  viewportLinearDepth,
} from 'three/tsl'
import { DepthTexture, FloatType } from 'three/webgpu'
import { hidesDepth } from '../../../webgpu/device.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'

/** The depth buffer is copied, to a texture of the same format. A reversed one holds floats, which three's own copy does not. */
const reversedDepth = /* @__PURE__ */ linearDepth(
  viewportTexture(screenUV, null, new DepthTexture(1, 1, FloatType)),
)
const sceneDepth = /* @__PURE__ */ Fn(({ renderer }) =>
  renderer.reversedDepthBuffer ? reversedDepth : viewportLinearDepth,
)

export const look: NodeLook = {
  fade(place, inputs) {
    const distance = place.z.negate().sub(cameraNear)
    const gap = sceneDepth().mul(cameraFar.sub(cameraNear)).sub(distance)
    const behind = inputs.flags.DEPTH_FADE ? gap.div(inputs.float('kitDepthFade')).clamp() : float(1)
    return inputs.flags.NEAR_FADE ? behind.mul(distance.div(inputs.float('kitNearFade')).clamp()) : behind
  },
  warning: (flags, renderer) =>
    flags.DEPTH_FADE &&
    hidesDepth(renderer) &&
    'depthFade is not applied: on the WebGL 2 fallback, the depth of a linear, flat canvas cannot be read',
}
