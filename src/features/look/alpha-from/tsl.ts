// brightness.ts gives the reasons.
import { sRGBTransferEOTF, sRGBTransferOETF, vec4 } from 'three/tsl'
import type { Vec3, Vec4 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'

export function fromBrightness(texel: Vec4): Vec4 {
  const painted = (sRGBTransferOETF(texel.xyz.max(0)) as Vec3).toConst()
  const brightness = painted.x.max(painted.y).max(painted.z).clamp(1e-5, 1).toConst()
  return vec4(sRGBTransferEOTF(painted.div(brightness)) as Vec3, texel.w.mul(brightness))
}

export const look: NodeLook = {
  picture: (texel, { flags }) =>
    flags.MAP_RAW ? vec4(texel.xyz, fromBrightness(texel).w) : fromBrightness(texel),
}
