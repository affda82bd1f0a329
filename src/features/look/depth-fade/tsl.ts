import { cameraFar, cameraNear, float, viewportLinearDepth } from 'three/tsl'
import { hidesDepth } from '../../../webgpu/device.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'

export const look: NodeLook = {
  fade(place, inputs) {
    const distance = place.z.negate().sub(cameraNear)
    const gap = viewportLinearDepth.mul(cameraFar.sub(cameraNear)).sub(distance)
    const behind = inputs.flags.DEPTH_FADE ? gap.div(inputs.float('kitDepthFade')).clamp() : float(1)
    return inputs.flags.NEAR_FADE ? behind.mul(distance.div(inputs.float('kitNearFade')).clamp()) : behind
  },
  warning: (flags, renderer) =>
    flags.DEPTH_FADE &&
    hidesDepth(renderer) &&
    'depthFade is not applied: on the WebGL 2 fallback, the depth of a linear, flat canvas cannot be read',
}
