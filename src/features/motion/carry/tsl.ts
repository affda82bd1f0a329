import { dot, float, If, int, ivec2, vec3, vec4 } from 'three/tsl'
import { dragIntegral } from '../../../simulation/motion/drag-integral/tsl.js'
import { byFours } from '../../../simulation/motion/life-curve/tsl.js'
import { EMITTER_AXES, EMITTER_ORIGIN, HEADING, type Attribute } from '../../../simulation/pool/attributes.js'
import type { BirthTwin } from '../../../tsl/birth.js'
import type { PassTwin } from '../../../tsl/force.js'
import type { Float } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { CarrierNodes, integrate, type LawNodes } from './carrier.tsl.js'
import { CURVES, MIN_PACE } from './constants.js'
import type { CarryLaw } from './law.js'

const PARTS = ['x', 'y', 'z'] as const

export const born: BirthTwin = ({ redrawn, pose }, column) => {
  if (!column(EMITTER_AXES[0])) return
  If(redrawn.not(), () => {
    for (const [i, attribute] of [...EMITTER_AXES, ...EMITTER_ORIGIN].entries())
      column(attribute)?.assign(pose[Math.floor(i / 3)][PARTS[i % 3]])
  })
}

/** The twin of pass.ts. */
export const force: PassTwin<CarryLaw> = (uniforms, particle) => {
  const { start, key, read, has, velocity, acceleration, dt, age, lifetime, decay } = particle
  const law: LawNodes = {
    table: byFours(particle.table),
    axis: vec4(
      uniforms.vec3(({ axis }) => axis),
      uniforms.float(({ rigid }) => +rigid),
    ),
    centre: vec4(
      uniforms.vec3(({ position }) => position),
      uniforms.float(({ framed }) => +framed),
    ),
    ranges: vec4(
      uniforms.vec2(({ speed }) => speed),
      uniforms.vec2(({ radial }) => radial),
    ),
  }
  const orbits = has(HEADING[0])
  const carrier = new CarrierNodes(law, orbits, { position: start, key, read }, velocity, acceleration)
  const integrals = integrate(law, key, { age: age.sub(dt.mul(0.5)), dt, lifetime }, decay)
  const move = carrier.advance(integrals)
  const { reach, push } = dragIntegral(dt, decay)
  if (orbits) HEADING.forEach((attribute, axis) => read(attribute).assign(carrier.heading[PARTS[axis]]))
  particle.pace.assign(integrals.paced.div(dt).max(MIN_PACE))
  particle.shift.assign(move.sub(velocity.mul(reach).add(acceleration.mul(push)).mul(particle.pace)))
}

/** The twin of displacement.ts. */
export const look: NodeLook = {
  displace(particle, inputs) {
    const { launch, age, lifetime, key, values } = particle
    const { CLOSED_FORM, VELOCITY, PACKED, CARRY_ORBITS } = inputs.flags
    const table = inputs.texture('kitCarryTable')
    const law: LawNodes = {
      table: (index) => table.load(ivec2(int(index).mod(1 + CURVES), int(index).div(1 + CURVES))),
      axis: inputs.vec4('kitOrbitAxis'),
      centre: inputs.vec4('kitOrbitCentre'),
      ranges: inputs.vec4('kitOrbitRanges'),
    }
    const read = (attribute: Attribute): Float =>
      PACKED && HEADING.includes(attribute)
        ? float(0)
        : (values[attribute.name] ?? float(attribute.initial ?? 0))
    const offset = particle.position.sub(particle.pooled).toVar()
    const displaced = dot(offset, offset).greaterThan(0).toConst()
    const carry = (): void => {
      const { position, decay } = launch ?? { position: particle.pooled, decay: float(0) }
      const dt = launch?.dt.max(0).toConst() ?? float(0)
      const velocity = (launch ?? particle).velocity.toVar()
      const acceleration = (launch?.acceleration ?? vec3(0)).toVar()
      const carrier = new CarrierNodes(law, CARRY_ORBITS, { position, key, read }, velocity, acceleration)
      const integrals = integrate(law, key, { age: age.sub(dt), dt, lifetime }, decay)
      if (launch) {
        carrier.advance(integrals)
        const { keep, reach } = dragIntegral(dt, decay)
        velocity.assign(velocity.mul(keep).add(acceleration.mul(reach)))
      }
      if (CARRY_ORBITS)
        If(displaced, () => {
          const { sums } = integrate(law, key, { age: float(0), dt: age, lifetime }, float(0))
          offset.addAssign(carrier.turning(carrier.speed.mul(sums.w).toConst())(offset))
        })
      carrier.place.addAssign(offset)
      carrier.addCarrying(integrals)
      particle.position.assign(carrier.centre.add(carrier.place))
      particle.velocity.assign(velocity)
    }
    if (CLOSED_FORM || VELOCITY || !PACKED) carry()
    else If(displaced, carry)
  },
}
