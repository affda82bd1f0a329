// src/render/webgl/glsl/quad.ts gives the reasons.
import { cos, cross, dot, float, mat3, positionGeometry, select, sin, vec2, vec3 } from 'three/tsl'
import type { Float, Vec2, Vec3 } from '../../tsl/types.js'
import type { NodeLook, Placed, Placing } from './node-look.js'
import type { Particle } from './particle.js'
import type { ShaderInputs } from './shader-inputs.js'
import { disc, isOrthographic, pixelAt, transformDirection, transformPoint, unit, widen } from './placing.js'

/** What there is to go by in choosing where on its quad a vertex lies. Places and lengths are in view space. */
export interface QuadCorner {
  centre: Vec3
  normal: Vec3
  /** The quad's sides, the shift of its `anchor`, and a pixel's width. */
  drawn: Vec2
  offset: Vec2
  pixel: Float
  /** What a disc's smoothed edge multiplies the sides by. */
  margins: Vec2
}

/** `cornerOf` gives the vertex's place on the quad, from −0.5 to 0.5. */
export function placeQuad(
  particle: Particle,
  { size, toView, scale, axes, orientation }: Placing,
  inputs: ShaderInputs,
  cornerOf = ({ margins }: QuadCorner): Vec2 => positionGeometry.xy.mul(margins),
): Placed {
  const { UPRIGHT, LYING, ALIGNED, FRAMED, ALONG_DIRECTION } = inputs.flags
  const centre = transformPoint(toView, particle.position).toConst()
  const toEye = select(isOrthographic(), vec3(0, 0, 1), unit(centre.negate(), vec3(0, 0, 1))).toConst()
  let [right, up]: Vec3[] = [vec3(1, 0, 0), vec3(0, 1, 0)]
  let sign: Float = float(1)
  if (UPRIGHT) {
    up = unit(transformDirection(toView, up), up)
    right = unit(cross(up, toEye), right)
  } else if (LYING) {
    right = unit(transformDirection(toView, right), right)
    up = unit(transformDirection(toView, vec3(0, 0, -1)), up)
  } else if (FRAMED) {
    const inView = (axis: Vec3): Vec3 => transformDirection(toView, axes?.mul(axis) ?? axis)
    sign = dot(cross(inView(right), inView(up)), inView(vec3(0, 0, 1))).sign()
    right = unit(inView(right), right)
    up = unit(inView(ALONG_DIRECTION ? vec3(0, 0, -1) : up), up)
  }
  if (orientation) {
    const oriented = mat3(right, up, cross(right, up).mul(sign)).mul(orientation).toConst()
    right = oriented.mul(vec3(1, 0, 0)).toConst()
    up = oriented.mul(vec3(0, 1, 0)).toConst()
  }
  const sides = size.xy
    .mul(scale)
    .div(vec2(1, inputs.float('kitAspect')))
    .toVar()
  let turn: Vec2 = vec2(cos(particle.angle), sin(particle.angle))
  if (ALIGNED) {
    const velocity = transformDirection(toView, particle.velocity).toVar()
    if (!UPRIGHT && !LYING && !FRAMED) velocity.subAssign(toEye.mul(velocity.z.div(toEye.z.max(0.1))))
    const heading = vec3(dot(velocity, up), dot(velocity, right).negate(), 0).toConst()
    sides.y.addAssign(inputs.float('kitStretch').mul(heading.length()))
    turn = unit(heading, vec3(1, 0, 0)).xy
  }
  const across = right.mul(turn.x).add(up.mul(turn.y)).toConst()
  const along = up.mul(turn.x).sub(right.mul(turn.y)).toConst()
  const inPlane = (point: Vec2): Vec3 => across.mul(point.x).add(along.mul(point.y))

  const pixel = pixelAt(centre)
  const [width, widthMargin] = widen(sides.x, pixel, particle.color, inputs)
  const [height, heightMargin] = widen(sides.y, pixel, particle.color, inputs)
  const [drawn, margins] = [vec2(width, height), vec2(widthMargin, heightMargin)]
  const offset = inputs.vec2('kitOffset').mul(sides).toConst()
  const normal = cross(right, up).toVar()
  const corner = cornerOf({ centre, normal, drawn, offset, pixel, margins }).toConst()
  if (FRAMED || orientation) normal.mulAssign(select(dot(normal, toEye).lessThan(0), -1, 1))
  return {
    place: centre.add(inPlane(corner.mul(drawn).add(offset).toConst())),
    normal: LYING || FRAMED ? normal : normal.add(inPlane(corner).mul(2)),
    uv: corner.add(0.5),
  }
}

export const quad: NodeLook = {
  placement: placeQuad,
  shape: (uv, inputs) => disc(uv.mul(2).sub(1), inputs),
}
