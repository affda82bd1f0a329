import type { NodeLook } from '../../../webgpu/draw/node-look.js'

export const look: NodeLook = {
  particle({ velocity, color, size }, inputs) {
    const { x: least, y: width } = inputs.vec2('kitSpeedRange')
    const t = velocity.length().sub(least).div(width).clamp().toConst()
    color.mulAssign(inputs.curve('kitColorBySpeed', t))
    size.mulAssign(inputs.curve('kitSizeBySpeed', t).x)
  },
}
