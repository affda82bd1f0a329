// What a primitive's TSL is made with. src/render/webgl/glsl has the same in GLSL, and gives the reasons.
import {
  cameraProjectionMatrix,
  dFdx,
  dFdy,
  dot,
  float,
  select,
  smoothstep,
  vec2,
  vec3,
  vec4,
  viewportSize,
} from 'three/tsl'
import type { Bool, Float, Mat4, Vec2, Vec3, Vec4 } from '../../tsl/types.js'
import type { ShaderInputs } from './shader-inputs.js'

export const transformDirection = (matrix: Mat4, vector: Vec3): Vec3 => matrix.mul(vec4(vector, 0)).xyz
export const transformPoint = (matrix: Mat4, point: Vec3): Vec3 => matrix.mul(vec4(point, 1)).xyz
export const isOrthographic = (): Bool => cameraProjectionMatrix.mul(vec4(0, 0, 0, 1)).w.greaterThan(0.5)

/** −1 under a mirrored field, where three reverses the winding, and otherwise 1. */
export const handedness = ({ state }: ShaderInputs): Float =>
  state.float(({ view }) => (view.field.matrixWorld.determinant() < 0 ? -1 : 1))

export function unit(given: Vec3, fallback: Vec3): Vec3 {
  const vector = given.toConst()
  return select(dot(vector, vector).greaterThan(1e-20), vector.normalize(), fallback).toConst()
}

/** A pixel's width at a place in view space. */
export function pixelAt(place: Vec3): Float {
  const focal = transformDirection(cameraProjectionMatrix, vec3(0, 1, 0)).y.mul(viewportSize.y)
  return select(isOrthographic(), 1, place.z).mul(2).div(focal).abs().add(1e-12).toConst()
}

/** The width to draw, never under two pixels and as much fainter, and the margin for a disc's smoothed edge. */
export function widen(width: Float, pixel: Float, color: Vec4, { flags }: ShaderInputs): [Float, Float] {
  const drawn = width.max(pixel.mul(flags.CUTOUT ? 1e-3 : 2)).toConst()
  color.w.mulAssign(width.max(0).div(drawn))
  return [drawn, flags.SPRITE ? float(1) : pixel.mul(1.5).div(drawn).add(1).toConst()]
}

/** The opacity of a unit disc. */
export function disc(point: Vec2, inputs: ShaderInputs): Float {
  const softness = inputs.float('kitSoftness')
  const at = point.toConst()
  const [alongX, alongY] = [dFdx(at).toConst(), dFdy(at).toConst()]
  const radius = at.length().toConst()
  const outward = select(radius.greaterThan(1e-4), at.div(radius), vec2(1, 0)).toConst()
  const pixel = vec2(dot(outward, alongX), dot(outward, alongY)).length()
  const edge = softness.max(pixel.mul(1.5)).max(1e-5)
  return smoothstep(0, 1, softness.mul(0.5).add(radius).oneMinus().div(edge).add(0.5))
}
