import { DstColorFactor, OneFactor, OneMinusSrcAlphaFactor, ZeroFactor, type Material } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'

/** Sets the blend factors of a material whose fragment shader premultiplies. */
export function setBlendFactors(material: Material, blending: ResolvedConfig['blending']): void {
  material.blendSrc = blending === 'multiply' ? DstColorFactor : OneFactor
  material.blendDst = { normal: OneMinusSrcAlphaFactor, additive: OneFactor, multiply: ZeroFactor }[blending]
}
