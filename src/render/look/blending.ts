import {
  CustomBlending,
  DoubleSide,
  DstColorFactor,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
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
  const { blending } = looks.find((look) => look.blending) ?? config
  const { depthTest, opacity, opacityOverLife, texture } = config
  const filters = blending === 'multiply' || blending === 'subtractive'
  const cutout = blending === 'cutout'
  material.blendSrc = filters ? DstColorFactor : OneFactor
  material.blendDst = filters
    ? ZeroFactor
    : blending === 'additive'
      ? OneFactor
      : blending === 'screen'
        ? OneMinusSrcColorFactor
        : OneMinusSrcAlphaFactor
  material.depthTest = depthTest
  material.depthWrite =
    cutout || (!!primitive.opaque && blending === 'normal' && !looks.some((look) => look.translucent))
  // What is solid is drawn with the opaque objects, so that all that is transparent sorts against it.
  material.transparent = !(
    material.depthWrite &&
    depthTest &&
    (cutout ||
      (opacity[0] === 1 && !opacityOverLife && !texture && !looks.some((look) => look.lowersOpacity)))
  )
}
