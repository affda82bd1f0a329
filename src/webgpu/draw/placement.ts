// The placing of src/render/webgl/glsl/placement.ts, which gives the reasons. All results are in view space.
import {
  attribute,
  cameraProjectionMatrix,
  cos,
  cross,
  dot,
  float,
  normalGeometry,
  positionGeometry,
  select,
  sin,
  sqrt,
  uv,
  vec2,
  vec3,
  vec4,
  viewportSize,
} from 'three/tsl'
import { LOOK } from '../../math/random.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { random } from '../../tsl/random.js'
import type { Bool, Float, Mat4, Vec2, Vec3, Vec4 } from '../../tsl/types.js'
import type { Drawing } from './drawing.js'
import type { Features } from './features.js'
import type { Curves, Particle } from './particle.js'

export interface Setting {
  uniforms: Uniforms<Drawing>
  features: Features
  /** From the config's space, and what that does to lengths. */
  toView: Mat4
  scale: Float
  curves?: Curves
}

export interface Placed {
  place: Vec3
  normal: Vec3
  uv: Vec2
}

export const turned = (matrix: Mat4, vector: Vec3): Vec3 => matrix.mul(vec4(vector, 0)).xyz
export const moved = (matrix: Mat4, point: Vec3): Vec3 => matrix.mul(vec4(point, 1)).xyz
export const isOrthographic = (): Bool => cameraProjectionMatrix.mul(vec4(0, 0, 0, 1)).w.greaterThan(0.5)

export function unit(given: Vec3, fallback: Vec3): Vec3 {
  const vector = given.toConst()
  return select(dot(vector, vector).greaterThan(1e-20), vector.normalize(), fallback).toConst()
}

/** A pixel's width at a place. */
export function pixelAt(place: Vec3): Float {
  const focal = turned(cameraProjectionMatrix, vec3(0, 1, 0)).y.mul(viewportSize.y)
  return select(isOrthographic(), 1, place.z).mul(2).div(focal).abs().add(1e-12).toConst()
}

/** The width to draw, never under two pixels and as much fainter, and the margin for a disc's smoothed edge. */
export function widen(width: Float, pixel: Float, { color }: Particle, { sheet }: Features): [Float, Float] {
  const drawn = width.max(pixel.mul(2)).toConst()
  color.w.mulAssign(width.max(0).div(drawn))
  return [drawn, sheet ? float(1) : pixel.mul(1.5).div(drawn).add(1).toConst()]
}

export function placeQuad(particle: Particle, { uniforms, features, toView, scale }: Setting): Placed {
  const { facing } = features
  const centre = moved(toView, particle.position).toConst()
  const toEye = select(isOrthographic(), vec3(0, 0, 1), unit(centre.negate(), vec3(0, 0, 1))).toConst()
  let [right, up]: Vec3[] = [vec3(1, 0, 0), vec3(0, 1, 0)]
  if (facing === 'upright') {
    up = unit(turned(toView, up), up)
    right = unit(cross(up, toEye), right)
  } else if (facing === 'flat') {
    right = unit(turned(toView, right), right)
    up = unit(turned(toView, vec3(0, 0, -1)), up)
  }
  const size = vec2(
    1,
    uniforms.float(({ look }) => 1 / look.aspect),
  )
    .mul(scale.mul(particle.size))
    .toVar()
  let turn: Vec2 = vec2(cos(particle.angle), sin(particle.angle))
  if (features.aligned) {
    const velocity = turned(toView, particle.velocity).toVar()
    if (facing === 'camera') velocity.subAssign(toEye.mul(velocity.z.div(toEye.z.max(0.1))))
    const heading = vec3(dot(velocity, up), dot(velocity, right).negate(), 0).toConst()
    size.y.addAssign(uniforms.float(({ field }) => field.config.stretch).mul(heading.length()))
    turn = unit(heading, vec3(1, 0, 0)).xy
  }
  const across = right.mul(turn.x).add(up.mul(turn.y)).toConst()
  const along = up.mul(turn.x).sub(right.mul(turn.y)).toConst()
  const inPlane = (point: Vec2): Vec3 => across.mul(point.x).add(along.mul(point.y))

  const pixel = pixelAt(centre)
  const [width, widthMargin] = widen(size.x, pixel, particle, features)
  const [height, heightMargin] = widen(size.y, pixel, particle, features)
  const corner = positionGeometry.xy.mul(vec2(widthMargin, heightMargin)).toConst()
  const offset = uniforms
    .vec2(({ field }) => field.config.anchor)
    .negate()
    .add(0.5)
  return {
    place: centre.add(inPlane(corner.mul(vec2(width, height)).add(offset.mul(size)).toConst())),
    normal: facing === 'flat' ? cross(right, up) : cross(right, up).add(inPlane(corner).mul(2)),
    uv: corner.add(0.5),
  }
}

const rotate = (q: Vec4, vector: Vec3): Vec3 =>
  vector.add(cross(q.xyz, cross(q.xyz, vector).add(vector.mul(q.w))).mul(2)).toConst()

export function placeMesh(particle: Particle, { uniforms, features, toView }: Setting): Placed {
  const { key, velocity } = particle
  let axis: Vec3 = vec3(0, 1, 0)
  if (!features.aligned && features.facing === 'camera') {
    const z = random(key, LOOK + 1)
      .mul(2)
      .sub(1)
      .toConst()
    const bearing = random(key, LOOK + 2)
      .mul(2 * Math.PI)
      .toConst()
    axis = vec3(vec2(cos(bearing), sin(bearing)).mul(sqrt(z.mul(z).oneMinus())), z)
  }
  const halfAngle = particle.angle.mul(0.5)
  const spun = vec4(axis.mul(sin(halfAngle)), cos(halfAngle)).toConst()
  const size = vec3(particle.size).toVar()
  if (!features.local)
    size.x.mulAssign(uniforms.float(({ field }) => (field.matrixWorld.determinant() < 0 ? -1 : 1)))
  if (features.aligned)
    size.y.addAssign(uniforms.float(({ field }) => field.config.stretch).mul(velocity.length()))
  let point = rotate(spun, positionGeometry.mul(size).toConst())
  let normal = rotate(spun, normalGeometry.mul(size.yzx).mul(size.zxy).mul(size.x.sign()).toConst())
  if (features.aligned) {
    const heading = unit(velocity, axis)
    const arc = unit(vec3(heading.z, heading.x.negate(), heading.y.add(1)), vec3(1, 0, 0))
    const aimed = vec4(arc.x, 0, arc.y, arc.z).toConst()
    point = rotate(aimed, point)
    normal = rotate(aimed, normal)
  }
  if (features.vertexColors) particle.color.mulAssign(vec4(attribute<'vec3'>('color', 'vec3'), 1))
  return {
    place: moved(toView, particle.position.add(point)),
    normal: turned(toView, normal.div(normal.length().max(1e-30))),
    uv: features.uvs ? uv() : vec2(0),
  }
}
