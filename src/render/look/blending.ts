import {
  CustomBlending,
  DoubleSide,
  DstColorFactor,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ZeroFactor,
  type Material,
} from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import type { MeshLook } from './field-look.js'

/** Sets up a new material whose fragment shader premultiplies. */
export function initBlending(material: Material): void {
  material.side = DoubleSide
  material.blending = CustomBlending
  material.blendSrcAlpha = OneFactor
  material.blendDstAlpha = OneMinusSrcAlphaFactor
  material.transparent = material.forceSinglePass = true
  material.depthWrite = false
}

/** Sets how such a material's colour and depth meet what is behind it. */
export function setBlending(
  material: Material,
  config: ResolvedConfig,
  { primitive, looks }: MeshLook,
): void {
  const { blending, depthTest, opacity, opacityOverLife, texture } = config
  material.blendSrc = blending === 'multiply' ? DstColorFactor : OneFactor
  material.blendDst = { normal: OneMinusSrcAlphaFactor, additive: OneFactor, multiply: ZeroFactor }[blending]
  material.depthTest = depthTest
  material.depthWrite = !!primitive.opaque && blending === 'normal' && !looks.some((look) => look.translucent)
  // What is solid is drawn with the opaque objects, so that all that is transparent sorts against it.
  material.transparent = !(
    material.depthWrite &&
    depthTest &&
    opacity[0] === 1 &&
    !opacityOverLife &&
    !texture
  )
}
