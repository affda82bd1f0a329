// Stepper of src/simulation/motion, with a thread for each particle.
import { If, Loop, sqrt, uint, vec4 } from 'three/tsl'
import type { Physics } from '../../simulation/motion/physics.js'
import type { GpuStepper } from '../compute/gpu-stepper.js'
import { asBits, asFloat } from '../../tsl/bits.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { dragIntegral } from '../../simulation/motion/drag-integral/tsl.js'
import { half, slotAt } from '../../tsl/slots.js'
import { ENDLESS, type Float, type Uint, type Vec3 } from '../../tsl/types.js'
import { travel, type Obstacle } from '../../simulation/motion/collision/tsl.js'
import { applyForce, forceStructure, type Sample } from './forces.js'
import type { Program } from './kernel.js'

/** All that makes one step kernel differ from another. No number is part of it. */
export const stepStructure = (laws: Physics, wraps: boolean): string =>
  JSON.stringify([
    laws.forceConfigs.map(forceStructure),
    laws.colliderConfigs.map(({ type }) => type),
    laws.maxSpeed < Infinity,
    wraps,
  ])

/** The speed limit at a share of the life. The curve's keys are at the start of the table, as t and value. */
function speedLimit(
  uniforms: Uniforms<GpuStepper>,
  table: (index: Uint) => Float,
  life: Float,
  lifetime: Float,
): Float {
  const limit = uniforms.float(({ laws }) => laws.maxSpeed).toVar()
  const keys = uniforms.float(({ laws }) => laws.maxSpeedOverLife?.length ?? 0)
  If(keys.greaterThan(0).and(lifetime.lessThan(ENDLESS)), () => {
    const factor = table(uint(1)).toVar()
    Loop(keys.toInt().sub(1), ({ i }) => {
      const [from, before, to, after] = [0, 1, 2, 3].map((part) => table(uint(i.mul(2).add(part))).toConst())
      If(life.greaterThanEqual(to), () => void factor.assign(after)).ElseIf(life.greaterThan(from), () => {
        factor.assign(before.add(after.sub(before).mul(life.sub(from)).div(to.sub(from))))
      })
    })
    limit.mulAssign(factor)
  })
  return limit
}

/** Takes a position that has left the box back in on the far side. */
function wrap(uniforms: Uniforms<GpuStepper>, position: Vec3): void {
  const place = uniforms
    .mat4(({ box }) => box.inverse)
    .mul(vec4(position, 1))
    .xyz.toConst()
  const laps = place
    .abs()
    .sub(0.5)
    .ceil()
    .mul(place.sign())
    .mul(uniforms.vec3(({ box }) => box.axes))
  position.subAssign(uniforms.mat4(({ box }) => box.matrix).mul(vec4(laps, 0)).xyz)
}

/** `like` gives the structure; the numbers come from the laws of whichever field it runs for. */
export const stepProgram =
  (like: Physics, wraps: boolean): Program<GpuStepper> =>
  (uniforms, index) => {
    const record = uniforms.storage('uvec4', ({ columns }) => columns.record.attribute)
    const motion = uniforms.storage('vec4', ({ columns }) => columns.motion.attribute)
    const tables = uniforms.storage('float', (stepper) => stepper.tables.attribute).toReadOnly()
    const slot = slotAt(
      uniforms.on(({ columns }) => columns),
      index,
    )
    const head = record.element(half(slot, 0))
    const birth = asFloat(head.x).toConst()
    const lifetime = asFloat(head.y).toConst()
    const death = birth.add(lifetime).toConst()

    If(death.greaterThan(uniforms.float((stepper) => stepper.since)), () => {
      const place = motion.element(half(slot, 0)).toConst()
      const pace = motion.element(half(slot, 1)).toConst()
      const [position, velocity, moment, mass] = [
        place.xyz.toVar(),
        pace.xyz.toVar(),
        pace.w.toVar(),
        place.w,
      ]
      const until = uniforms
        .float((stepper) => stepper.target)
        .min(death)
        .toConst()
      const dt = until.sub(moment).toVar()

      If(dt.greaterThan(0), () => {
        if (like.forceConfigs.some(({ type }) => type === 'spring'))
          dt.assign(dt.min(sqrt(mass.mul(uniforms.float(({ laws }) => 2 / laws.stiffness)))))
        const linear = uniforms.on(({ laws }) => laws.linear)
        const decay = linear
          .float((law) => law.drag)
          .div(mass)
          .toConst()
        const { keep, reach, push } = dragIntegral(dt, decay)
        const acceleration = linear
          .vec3((law) => law.acceleration)
          .add(linear.vec3((law) => law.force).div(mass))
          .toVar()
        const homes = like.forces.some((force) => force.needsHomes)
          ? uniforms.storage('vec4', ({ columns }) => columns.homes!.attribute).toReadOnly()
          : undefined
        const sample: Omit<Sample, 'timed'> = {
          position: position.add(velocity.mul(reach.mul(0.5))).toConst(),
          age: until.sub(dt.mul(0.5)).sub(birth),
          key: record.element(half(slot, 1)).z,
          home: homes?.element(slot).xyz,
          mass,
          dt,
          acceleration,
        }
        like.forceConfigs.forEach((force, i) =>
          applyForce(
            force,
            uniforms.on(({ laws }) => laws.forceConfigs[i]),
            {
              ...sample,
              timed: (read) =>
                uniforms.float(({ laws }) => read(laws.forceConfigs[i] as never, laws.linear.time)),
            },
          ),
        )

        const move = velocity.mul(reach).add(acceleration.mul(push)).toVar()
        const end = velocity.mul(keep).add(acceleration.mul(reach)).toVar()
        moment.assign(until)
        if (!like.constrained) {
          position.addAssign(move)
          velocity.assign(end)
          return
        }
        const limit =
          like.maxSpeed < Infinity
            ? speedLimit(
                uniforms,
                (at) => tables.element(at),
                until.sub(birth).div(lifetime).toConst(),
                lifetime,
              )
            : undefined
        const obstacles = like.colliderConfigs.map((collider, i): Obstacle => {
          const offset = uniforms.uint((stepper) => stepper.offsets[i])
          const table = (at: Uint): Float => tables.element(offset.add(at))
          return { like: collider, uniforms: uniforms.on(({ laws }) => laws.colliderConfigs[i]), table }
        })
        const left = dt.toVar()
        const killed = travel(
          { position, velocity, move, end, left, dt, acceleration, decay, limit },
          obstacles,
        )
        // The record is all that says whether a particle lives, and a replacement is born at the death it gives.
        If(killed, () => void head.y.assign(asBits(until.sub(left).sub(birth))))
      })
      if (wraps) wrap(uniforms, position)
      motion.element(half(slot, 0)).assign(vec4(position, mass))
      motion.element(half(slot, 1)).assign(vec4(velocity, moment))
    })
  }
