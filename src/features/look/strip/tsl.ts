// glsl.ts gives the reasons.
import {
  bool,
  Break,
  cameraViewMatrix,
  cross,
  dot,
  float,
  If,
  int,
  Loop,
  mix,
  positionGeometry,
  select,
  varyingProperty,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { Bool, Float, Int, Mat4, Vec2, Vec3, Vec4 } from '../../../tsl/types.js'
import type { Placed, Placing } from '../../../webgpu/draw/node-look.js'
import type { Particle } from '../../../webgpu/draw/particle.js'
import { isOrthographic, pixelAt, transformDirection, unit, widen } from '../../../webgpu/draw/placing.js'
import type { ShaderInputs } from '../../../webgpu/draw/shader-inputs.js'
import { MAX_NEIGHBOURS, THIN, WINDOW } from './glsl.js'

/** What a strip's feature knows of one vertex. */
export interface StripVertex {
  /** In view space, with a negative w if there is none by that number. */
  point(number: Int): Vec4
  /** The line's direction toward the tail, at this vertex. */
  chord(): Vec3
  here: Int
  share: Float
  /** The picture's u at this end, and at the other. */
  along: Vec2
  /** In view space, for a strip that does not turn to the camera. */
  axis?: Vec3
}

interface Piece extends StripVertex {
  toward: Int
  tiny: Float
  span: Float
  radius: Float
  flatten(point: Vec3): Vec2
}

const tapering = /* @__PURE__ */ varyingProperty('vec3', 'vKitTaper')

/** What a fragment adds to its place across the strip. */
export const taper = (): Float => tapering.x.div(tapering.y.max(1e-12)).sub(tapering.z)

/** Which end of its piece a vertex is at: 0 or 1. */
export const stripEnd = (): Int => int(positionGeometry.z.mul(0.5).floor())

export const stripToView = (toView: Mat4, { flags }: ShaderInputs): Mat4 =>
  flags.STRIP_IN_WORLD ? cameraViewMatrix : toView

function findCorner({ point, here, toward, tiny, span, radius, flatten }: Piece, joint: Bool): Vec3 {
  const ray = vec2(0, 1).toVar()
  const wall = vec2(0).toVar()
  const farWall = vec4(0, 0, radius, 1).toVar()
  const height = radius.toVar()
  const farTurn = float(0).toVar()
  for (const way of [-1, 1]) {
    const from = vec2(way < 0 ? 0 : span, 0).toVar()
    const walked = from.x.toVar()
    const adjacent = bool(true).toVar()
    const ahead = int(1).toVar()
    Loop(MAX_NEIGHBOURS, () => {
      const number = here.add(toward.mul(way < 0 ? ahead.negate() : ahead.add(1))).toConst()
      const next = point(number).toConst()
      const skipped = ahead.greaterThan(6).and(adjacent.not()).toConst()
      ahead.addAssign(ahead.div(int(6)).add(1))
      If(next.w.lessThan(0), () => void Break())
      const to = flatten(next.xyz).toConst()
      const gap = to.distance(from).toConst()
      If(gap.greaterThan(tiny), () => {
        const along = to.sub(from).div(gap).toVar()
        If(skipped, () => {
          const last = flatten(point(number.sub(toward.mul(int(way))).toConst()).xyz)
          along.assign(unit(vec3(to.sub(last), 0), vec3(along, 0)).xy)
        })
        const facing = vec2(along.y.negate(), along.x).mul(way).toConst()
        If(adjacent, () => {
          const turn = select(facing.y.greaterThan(-0.999), along.y.div(facing.y.add(1)), 0).toConst()
          if (way > 0) return void farTurn.assign(turn.max(0))
          If(turn.greaterThan(0), () => void ray.x.assign(turn)).ElseIf(
            joint,
            () => void ray.assign(vec2(turn, 1).normalize()),
          )
        }).Else(() => {
          const closing = dot(ray, facing).oneMinus().toConst()
          const meeting = dot(to, facing).negate().div(closing.max(0.01)).toConst()
          const beyond = dot(ray.mul(meeting).sub(to), along).add(gap.mul(0.5)).abs().sub(gap.mul(0.5))
          If(
            meeting
              .greaterThan(0)
              .and(closing.greaterThan(0.01))
              .and(beyond.lessThan(meeting.mul(0.15))),
            () => {
              if (way > 0)
                If(meeting.lessThan(farWall.z), () => void farWall.assign(vec4(facing, meeting, closing)))
              If(meeting.lessThan(height), () => void wall.assign(facing))
              height.assign(height.min(meeting))
            },
          )
        })
        adjacent.assign(bool(false))
        from.assign(to)
        walked.addAssign(gap)
        If(walked.greaterThan(radius.mul(WINDOW)), () => void Break())
      })
    })
  }
  const closing = ray.x.add(farTurn.mul(ray.y)).toConst()
  const corner = vec3(ray, 1).mul(height).toVar()
  If(
    closing.mul(height).greaterThan(span),
    () => void corner.assign(vec3(ray, 1).mul(span.div(closing))),
  ).ElseIf(joint.not().and(wall.x.greaterThanEqual(1e-3)), () => {
    const run = wall.y.oneMinus().div(wall.x).toConst()
    const room = span.sub(closing.mul(height)).div(run.add(farTurn).add(1e-6))
    const rise = farWall.z
      .sub(height)
      .mul(farWall.w)
      .div(dot(vec2(run, 1), farWall.xy).oneMinus().max(1e-6))
    corner.addAssign(vec3(run, 1, 1).mul(radius.sub(height).min(room).min(rise)))
  })
  return corner
}

export function placeOnStrip(
  vertex: StripVertex,
  { color }: Particle,
  { size, toView, scale }: Placing,
  inputs: ShaderInputs,
): Placed {
  const { point, here, share, along, axis } = vertex
  const { STRIP_FLAT } = inputs.flags
  const toward = int(1).sub(stripEnd().mul(2)).toConst()
  const [own, other] = [point(here).toConst(), point(here.add(toward).toConst()).toConst()]
  const exists = own.w.min(other.w).greaterThanEqual(0).toConst()
  const centre = own.xyz
  color.mulAssign(inputs.curve('kitColorOverLength', share))
  const wanted = scale
    .mul(size.x)
    .mul(inputs.vec2('kitStrip').x)
    .mul(inputs.curve('kitWidthOverLength', share).x)
  const pixel = pixelAt(centre)
  const [width, margin] = widen(wanted.toConst(), pixel, color, inputs)
  const across = positionGeometry.x.mul(margin).toVar()
  const [place, u] = [centre.toVar(), along.x.toVar()]
  const orthographic = isOrthographic().toConst()
  const toEye = select(orthographic, vec3(0, 0, 1), unit(centre.negate(), vec3(0, 0, 1))).toConst()
  const toOther = other.xyz.sub(centre).toConst()
  const radius = width.mul(margin).mul(0.5).toConst()
  const finish = (normal: Vec3): Placed => {
    tapering.assign(vec3(across.mul(radius), radius, across))
    return { place, normal, centre, uv: vec2(u, across.add(0.5)) }
  }
  if (axis) {
    place.addAssign(axis.mul(width.mul(across).mul(float(exists))))
    const normal = unit(cross(axis, toOther), toEye)
    const facing = select(dot(normal, toEye).lessThan(0), normal.negate(), normal)
    return finish(facing)
  }
  const normal = STRIP_FLAT
    ? unit(transformDirection(stripToView(toView, inputs), vec3(0, 1, 0)), toEye)
    : toEye
  const inPlane = toOther.sub(normal.mul(dot(toOther, normal))).toConst()
  const tiny = centre.length().mul(1e-5).toConst()
  If(exists.and(inPlane.length().greaterThan(tiny)), () => {
    const thin = width.lessThan(pixel.mul(THIN)).toConst()
    const ahead = inPlane.normalize().toVar()
    If(thin, () => {
      const chord = vertex.chord().mul(float(toward)).toConst()
      ahead.assign(unit(chord.sub(normal.mul(dot(chord, normal))), ahead))
    })
    const outward = cross(normal, ahead)
      .mul(positionGeometry.x.sign().mul(float(toward)))
      .toConst()
    const flatten = (at: Vec3): Vec2 => {
      const flattened = vec2(dot(at.sub(centre), ahead), dot(at.sub(centre), outward))
      if (STRIP_FLAT) return flattened
      return flattened.div(mix(dot(at, centre).div(dot(centre, centre)).max(0.25), 1, float(orthographic)))
    }
    If(thin, () => void place.addAssign(outward.mul(radius))).Else(() => {
      const span = flatten(other.xyz).x.toConst()
      const joint = positionGeometry.z.sub(1.5).abs().greaterThan(1).toConst()
      const corner = findCorner({ ...vertex, toward, tiny, span, radius, flatten }, joint)
      place.addAssign(ahead.mul(corner.x).add(outward.mul(corner.y)))
      across.mulAssign(corner.z.div(radius))
      u.assign(mix(u, along.y, corner.x.div(span).clamp()))
    })
  })
  return finish(normal)
}
