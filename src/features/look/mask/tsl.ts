import { sRGBTransferEOTF, vec4 } from 'three/tsl'
import type { Vec3 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { fromBrightness } from '../alpha-from/tsl.js'
import { transformNodes } from '../uv/tsl.js'

const { vertex, place } = transformNodes('Mask')

export const look: NodeLook = {
  vertex,
  color(color, _uv, inputs) {
    const { MASK_PREMULTIPLIED, MASK_ENCODED, MASK_BRIGHTNESS } = inputs.flags
    const texel = inputs.texture('kitMask').sample(place(inputs)).toConst()
    const straight = MASK_PREMULTIPLIED ? texel.xyz.div(texel.w.max(1e-4)) : texel.xyz
    const mask = vec4(MASK_ENCODED ? (sRGBTransferEOTF(straight) as Vec3) : straight, texel.w).toConst()
    return color.mul(MASK_BRIGHTNESS ? fromBrightness(mask) : mask)
  },
}
