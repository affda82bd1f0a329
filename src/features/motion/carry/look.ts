import { DataTexture, FloatType, RGBAFormat } from 'three'
import type { Look, LookContext } from '../../../render/feature.js'
import { segmentTable } from '../../../values/segments.js'
import { CURVES } from './constants.js'
import { createGlsl } from './glsl.js'
import { attributesOf, type CarryLaw } from './law.js'

function createTexture(table: Float32Array): DataTexture {
  const texture = new DataTexture(table, 1 + CURVES, table.length / 4 / (1 + CURVES), RGBAFormat, FloatType)
  texture.needsUpdate = true
  return texture
}

export function createLook(law: CarryLaw, { keep }: LookContext): Look {
  const attributes = attributesOf(law)
  return {
    flags: { CARRY_ORBITS: law.orbits },
    uniforms: {
      kitCarryTable: keep('carry', JSON.stringify(law.curves), () => createTexture(segmentTable(law.curves))),
      kitOrbitAxis: [...law.axis, +law.rigid],
      kitOrbitCentre: [...law.position, +law.framed],
      kitOrbitRanges: [...law.speed, ...law.radial],
    },
    attributes,
    glsl: createGlsl(attributes),
  }
}
