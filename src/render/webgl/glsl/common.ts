import type { Uniform } from '../../feature.js'
import { CURVE_SAMPLES, curveRows } from '../../look/curve-texture.js'
import type { MeshLook } from '../../look/field-look.js'
import type { GlslCode } from '../glsl-look.js'

/** The code that a mesh's looks have for one place in the shader. */
export const codeAt = ({ looks }: MeshLook, hook: keyof GlslCode): string[] =>
  looks.flatMap(({ glsl }) => glsl?.[hook] ?? [])

/** Their statements for one place, each look's in a scope of its own. */
export const statementsAt = (look: MeshLook, hook: keyof GlslCode): string =>
  codeAt(look, hook)
    .map((code) => `{\n${code}\n}`)
    .join('\n')

const typeOf = (value: Uniform): string =>
  typeof value === 'number' ? 'float' : Array.isArray(value) ? `vec${value.length}` : 'sampler2D'

const curveFunction = (name: string, row: number, { length }: string[]): string => /* glsl */ `
vec4 ${name}(float t) {
  return textureLod(kitCurves, vec2(t * ${CURVE_SAMPLES - 1}. + .5, ${row}.5) / vec2(${CURVE_SAMPLES}, ${curveRows(length)}), 0.);
}`

/** What both stages start with. `kitPlanes` is the camera's near and far. A `DataBuffer` needs all 32 bits. */
export const commonChunk = (look: MeshLook): string => /* glsl */ `
#include <common>
uniform vec4 kitViewport;
uniform vec2 kitPlanes;
varying vec4 vKitColor;
varying vec2 vKitUv;
varying vec3 vKitPlace;
${Object.entries(look.uniforms)
  .map(([name, value]) => `uniform ${'write' in Object(value) ? 'highp ' : ''}${typeOf(value)} ${name};`)
  .join('\n')}
${look.curves.map(curveFunction).join('')}
`
