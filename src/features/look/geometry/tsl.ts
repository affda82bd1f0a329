// glsl.ts gives the reasons.
import {
  attribute,
  cameraWorldMatrix,
  cos,
  cross,
  dot,
  float,
  modelWorldMatrixInverse,
  normalGeometry,
  normalLocal,
  positionGeometry,
  positionLocal,
  select,
  sin,
  sqrt,
  tangentLocal,
  uv,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { LOOK } from '../../../math/random.js'
import { random } from '../../../tsl/random.js'
import type { Vec3, Vec4 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { handedness, transformDirection, transformPoint, unit } from '../../../webgpu/draw/placing.js'
import { MIN_OPACITY } from './glsl.js'

const rotate = (q: Vec4, vector: Vec3): Vec3 =>
  vector.add(cross(q.xyz, cross(q.xyz, vector).add(vector.mul(q.w))).mul(2)).toConst()

export const look: NodeLook = {
  placement({ key, position, velocity, angle, color }, { size, toView, axes, orientation }, inputs) {
    const { flags } = inputs
    let axis: Vec3 = vec3(0, 1, 0)
    if (!flags.ALIGNED && !flags.UPRIGHT && !flags.LYING && !flags.FRAMED) {
      const z = random(key, LOOK + 1)
        .mul(2)
        .sub(1)
        .toConst()
      const bearing = random(key, LOOK + 2)
        .mul(2 * Math.PI)
        .toConst()
      axis = vec3(vec2(cos(bearing), sin(bearing)).mul(sqrt(z.mul(z).oneMinus())), z)
    }
    const spun = vec4(axis.mul(sin(angle.mul(0.5))), cos(angle.mul(0.5))).toConst()
    let toSpace = (vector: Vec3): Vec3 => axes?.mul(vector) ?? vector
    if (flags.ALIGNED) {
      size.y.addAssign(inputs.float('kitStretch').mul(velocity.length()))
      const heading = unit(velocity, axis)
      const arc = unit(vec3(heading.z, heading.x.negate(), heading.y.add(1)), vec3(1, 0, 0))
      const aimed = vec4(arc.x, 0, arc.y, arc.z).toConst()
      toSpace = (vector) => rotate(aimed, vector)
    }
    const [x, y, z] = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((own) => {
      const turned = rotate(spun, own)
      return transformDirection(toView, toSpace(orientation?.mul(turned).toConst() ?? turned)).toConst()
    })
    const inView = (vector: Vec3): Vec3 => x.mul(vector.x).add(y.mul(vector.y)).add(z.mul(vector.z))
    size.x.mulAssign(select(dot(cross(x, y), z).lessThan(0), -1, 1).mul(handedness(inputs)))
    // A user's material may have moved the vertex already.
    const [point, ownNormal] = flags.USER_MATERIAL
      ? [positionLocal, normalLocal]
      : [positionGeometry, normalGeometry]
    if (flags.MESH_TANGENT) {
      const inWorld = transformDirection(cameraWorldMatrix, inView(tangentLocal.mul(size).toConst()))
      tangentLocal.assign(transformDirection(modelWorldMatrixInverse, inWorld))
    }
    const normal = ownNormal.mul(size.yzx).mul(size.zxy).mul(size.x.sign()).toConst()
    if (flags.VERTEX_ALPHAS) color.mulAssign(attribute<'vec4'>('color', 'vec4'))
    else if (flags.VERTEX_COLORS) color.mulAssign(vec4(attribute<'vec3'>('color', 'vec3'), 1))
    return {
      place: transformPoint(toView, position).add(inView(point.mul(size).toConst())),
      normal: inView(normal.div(normal.length().max(1e-30)).toConst()),
      uv: !flags.MESH_UV ? vec2(0) : flags.FLIP_V ? vec2(uv().x, uv().y.oneMinus()) : uv(),
    }
  },
  material: () => ({ alphaTestNode: float(MIN_OPACITY) }),
}
