// Stepper of src/simulation/motion, with a thread for each particle.
import { If, Loop, sqrt, uint, vec4 } from 'three/tsl'
import type { Laws } from '../../simulation/motion/laws.js'
import type { GpuStepper } from '../compute/gpu-stepper.js'
import { asBits, asFloat } from '../tsl/bits.js'
import type { Dials } from '../tsl/dials.js'
import { solveFlight } from '../tsl/flight.js'
import { half, slotAt } from '../tsl/slots.js'
import { ENDLESS, type Float, type Uint, type Vec3 } from '../tsl/types.js'
import { travel, type Obstacle } from './body.js'
import { applyForce, forceStructure, type Sample } from './forces.js'
import type { Program } from './kernel.js'

/** All that makes one step kernel differ from another. No number is part of it. */
export const stepStructure = (laws: Laws, wraps: boolean): string =>
  JSON.stringify([
    laws.forceConfigs.map(forceStructure),
    laws.colliderConfigs.map(({ type }) => type),
    laws.maxSpeed < Infinity,
    wraps,
  ])

/** The speed limit at a share of the life. The curve's keys are at the start of the table, as t and value. */
function speedLimit(
  dials: Dials<GpuStepper>,
  table: (index: Uint) => Float,
  life: Float,
  lifetime: Float,
): Float {
  const limit = dials.float(({ laws }) => laws.maxSpeed).toVar()
  const keys = dials.float(({ laws }) => laws.maxSpeedOverLife?.length ?? 0)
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
function wrap(dials: Dials<GpuStepper>, position: Vec3): void {
  const place = dials
    .mat4(({ box }) => box.inverse)
    .mul(vec4(position, 1))
    .xyz.toConst()
  const laps = place
    .abs()
    .sub(0.5)
    .ceil()
    .mul(place.sign())
    .mul(dials.vec3(({ box }) => box.axes))
  position.subAssign(dials.mat4(({ box }) => box.matrix).mul(vec4(laps, 0)).xyz)
}

/** `like` gives the structure; the numbers come from the laws of whichever field it runs for. */
export const stepProgram =
  (like: Laws, wraps: boolean): Program<GpuStepper> =>
  (dials, index) => {
    const record = dials.storage('uvec4', ({ columns }) => columns.record.attribute)
    const motion = dials.storage('vec4', ({ columns }) => columns.motion.attribute)
    const tables = dials.storage('float', (stepper) => stepper.tables.attribute).toReadOnly()
    const slot = slotAt(
      dials.on(({ columns }) => columns),
      index,
    )
    const head = record.element(half(slot, 0))
    const birth = asFloat(head.x).toConst()
    const lifetime = asFloat(head.y).toConst()
    const death = birth.add(lifetime).toConst()

    If(death.greaterThan(dials.float((stepper) => stepper.since)), () => {
      const place = motion.element(half(slot, 0)).toConst()
      const pace = motion.element(half(slot, 1)).toConst()
      const [position, velocity, moment, mass] = [
        place.xyz.toVar(),
        pace.xyz.toVar(),
        pace.w.toVar(),
        place.w,
      ]
      const until = dials
        .float((stepper) => stepper.target)
        .min(death)
        .toConst()
      const dt = until.sub(moment).toVar()

      If(dt.greaterThan(0), () => {
        if (like.forceConfigs.some(({ type }) => type === 'spring'))
          dt.assign(dt.min(sqrt(mass.mul(dials.float(({ laws }) => 2 / laws.stiffness)))))
        const linear = dials.on(({ laws }) => laws.linear)
        const decay = linear
          .float((law) => law.drag)
          .div(mass)
          .toConst()
        const { keep, reach, push } = solveFlight(dt, decay)
        const acceleration = linear
          .vec3((law) => law.acceleration)
          .add(linear.vec3((law) => law.force).div(mass))
          .toVar()
        const homes = like.forces.some((force) => force.needsHomes)
          ? dials.storage('vec4', ({ columns }) => columns.homes!.attribute).toReadOnly()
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
            dials.on(({ laws }) => laws.forceConfigs[i]),
            {
              ...sample,
              timed: (read) =>
                dials.float(({ laws }) => read(laws.forceConfigs[i] as never, laws.linear.time)),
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
                dials,
                (at) => tables.element(at),
                until.sub(birth).div(lifetime).toConst(),
                lifetime,
              )
            : undefined
        const obstacles = like.colliderConfigs.map((collider, i): Obstacle => {
          const offset = dials.uint((stepper) => stepper.offsets[i])
          const table = (at: Uint): Float => tables.element(offset.add(at))
          return { like: collider, dials: dials.on(({ laws }) => laws.colliderConfigs[i]), table }
        })
        const left = dt.toVar()
        const killed = travel(
          { position, velocity, move, end, left, dt, acceleration, decay, limit },
          obstacles,
        )
        // The record is all that says whether a particle lives, and a replacement is born at the death it gives.
        If(killed, () => void head.y.assign(asBits(until.sub(left).sub(birth))))
      })
      if (wraps) wrap(dials, position)
      motion.element(half(slot, 0)).assign(vec4(position, mass))
      motion.element(half(slot, 1)).assign(vec4(velocity, moment))
    })
  }
