import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { transformNodes } from '../uv/tsl.js'

const { vertex, place } = transformNodes('WarpMap')

export const look: NodeLook = {
  vertex,
  uv(uv, inputs) {
    const flow = inputs.texture('kitWarpMap').sample(place(inputs)).xy.mul(2).sub(1)
    return uv.add(flow.mul(inputs.float('kitWarp')))
  },
}
