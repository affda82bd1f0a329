import type { NodeLook } from '../../../webgpu/draw/node-look.js'

export const look: NodeLook = {
  warning: () =>
    'shader is GLSL, which a WebGPURenderer cannot run, so it is not applied; give TSL in the nodes prop',
}
