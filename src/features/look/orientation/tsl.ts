// glsl.ts and birth-axes.ts give the reasons.
import { cameraViewMatrix, cos, cross, dot, If, mat3, select, sin, vec3 } from 'three/tsl'
import type { BirthTwin } from '../../../tsl/birth.js'
import type { Float, Mat3, Vec3 } from '../../../tsl/types.js'
import type { NodeLook, Placing } from '../../../webgpu/draw/node-look.js'
import { handedness, transformDirection, unit } from '../../../webgpu/draw/placing.js'
import { BIRTH_AXES, OPPOSITE } from './birth-axes.js'

const axesIn = ([a, b, c, d, e, f]: Float[]): Vec3[] => [vec3(a, b, c), vec3(d, e, f)]

export const born: BirthTwin = (birth, column) => {
  for (const [facing, attributes] of Object.entries(BIRTH_AXES)) {
    const columns = attributes!.flatMap((attribute) => column(attribute) ?? [])
    if (columns.length === 0) continue
    const [x, y] = [birth.pose[0].toVar(), birth.pose[1].toVar()]
    if (facing === 'direction') {
      const random = birth.hasShape('pointShape').and(birth.aimed.not()).and(birth.speed.equal(0))
      const given = select(random, birth.addedVelocity, birth.direction).toConst()
      If(dot(given, given).greaterThan(0), () => {
        const direction = given.normalize().toConst()
        const between = unit(y, vec3(0)).add(direction).toConst()
        const cosinePlusOne = dot(between, direction).toConst()
        If(
          cosinePlusOne.greaterThan(OPPOSITE),
          () => void x.subAssign(between.mul(dot(x, direction).div(cosinePlusOne))),
        )
        y.assign(direction)
      })
    }
    const [oldX, oldY] = axesIn(columns)
    If(birth.redrawn.not().or(dot(oldX, oldX).add(dot(oldY, oldY)).equal(0)), () => {
      ;[x.x, x.y, x.z, y.x, y.y, y.z].forEach((part, i) => columns[i].assign(part))
    })
  }
}

/** The world's axes or the camera's, in the config's space. */
function outerAxes({ toView, scale }: Placing, ofView: boolean): Mat3 {
  const units = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)]
  const [a, b, c] = units.map((axis) => transformDirection(toView, axis).toConst())
  const rows = [cross(b, c), cross(c, a), cross(a, b)].map((row) => row.toConst())
  const [x, y, z] = units.map((axis) => {
    const inView = ofView ? axis : transformDirection(cameraViewMatrix, axis)
    return vec3(dot(rows[0], inView), dot(rows[1], inView), dot(rows[2], inView)).mul(
      scale.div(dot(a, rows[0])),
    )
  })
  return mat3(x, y, z)
}

function eulerMatrix(angles: Vec3, yawFirst: boolean): Mat3 {
  const [c, s] = [cos(angles).toConst(), sin(angles).toConst()]
  const pitch = mat3(vec3(1, 0, 0), vec3(0, c.x, s.x), vec3(0, s.x.negate(), c.x))
  const yaw = mat3(vec3(c.y, 0, s.y.negate()), vec3(0, 1, 0), vec3(s.y, 0, c.y))
  return (yawFirst ? yaw.mul(pitch) : pitch.mul(yaw)).mul(
    mat3(vec3(c.z, s.z, 0), vec3(s.z.negate(), c.z, 0), vec3(0, 0, 1)),
  )
}

export const look: NodeLook = {
  axes(placing, { values, turned }, inputs) {
    const { flags } = inputs
    if (flags.BIRTH_AXES) {
      const attributes = BIRTH_AXES[flags.ALONG_DIRECTION ? 'direction' : 'fixed']!
      const [across, up] = axesIn(attributes.map(({ name }) => values[name]))
      const y = unit(up, vec3(0, 1, 0))
      const z = unit(cross(across, y), unit(vec3(0, y.z.negate(), y.y), vec3(0, 0, 1)))
      placing.axes = mat3(cross(y, z), y, flags.LOCAL ? z : z.mul(handedness(inputs))).toConst()
    } else if (flags.VIEW_AXES || (flags.FRAMED && flags.LOCAL))
      placing.axes = outerAxes(placing, !!flags.VIEW_AXES).toConst()
    if (!flags.ORIENTED) return
    const vector = (key: string): Vec3 => vec3(values[`${key}X`], values[`${key}Y`], values[`${key}Z`])
    const angles = vector('orientation').add(vector('angularVelocity').mul(turned))
    placing.orientation = eulerMatrix(angles.mod(2 * Math.PI).toConst(), !!flags.YAW_FIRST).toConst()
  },
}
