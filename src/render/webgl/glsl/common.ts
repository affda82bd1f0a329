import type { Uniform } from '../../feature.js'
import { CURVE_SAMPLES, curveRows, type CurveRow } from '../../look/curve-texture.js'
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

function curveFunction({ name, row, blends }: CurveRow, _index: number, all: CurveRow[]): string {
  const sample = (at: number): string =>
    `textureLod(kitCurves, vec2(t * ${CURVE_SAMPLES - 1}. + .5, ${at}.5) / vec2(${CURVE_SAMPLES}, ${curveRows(all)}), 0.)`
  const blend = blends?.map((channel) => `kitRandom(${channel}u)`).join(', ')
  return /* glsl */ `
vec4 ${name}(float t) {
  return ${blend ? `mix(${sample(row)}, ${sample(row + 1)}, vec4(${blend}))` : sample(row)};
}`
}

/** `kitRandom` is `random` of `math/random.ts`, for this particle. The fragment stage has the key only if `KEYED`. */
const randomChunk = /* glsl */ `
#ifdef KEYED
flat varying highp uint kitKey;
#else
highp uint kitKey;
#endif

float kitRandom(highp uint channel) {
  highp uint bits = kitKey + (channel + 1u) * 0x9e3779b9u;
  bits = (bits ^ bits >> 16) * 0x7feb352du;
  bits = (bits ^ bits >> 15) * 0x846ca68bu;
  return float((bits ^ bits >> 16) >> 8) / 16777216.;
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
${randomChunk}
${look.curves.map(curveFunction).join('')}
`
