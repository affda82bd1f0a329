// The twin of the CPU's stepper, with a thread for each particle.
import { float, If, sqrt, vec3, vec4 } from 'three/tsl'
import { travel } from '../../simulation/motion/collision/tsl.js'
import { dragIntegral } from '../../simulation/motion/drag-integral/tsl.js'
import type { Physics, Substeps } from '../../simulation/motion/physics.js'
import { RESIDUAL, type Attribute } from '../../simulation/pool/attributes.js'
import { asBits, asFloat } from '../../tsl/bits.js'
import type { Path, ReadTable } from '../../tsl/collider.js'
import type { ForceParticle } from '../../tsl/force.js'
import type { MotionContext } from '../../tsl/motion.js'
import { ENDLESS, type Float, type Vec3 } from '../../tsl/types.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import type { DeviceBuffer } from '../compute/device-buffer.js'
import { columnTwins, twinsOf } from '../twins.js'
import type { Program } from './kernel.js'
import { particleAt, slotOf, type HasBuffers } from './particle.js'

/** What the step kernel reads. It takes each particle that outlives the sub-step's `since` to its `target`. */
export interface StepState extends HasBuffers, MotionContext {
  readonly physics: Physics
  readonly substeps: Substeps
  readonly tables: DeviceBuffer
  /** Where in `tables` each collider's starts, and then each pass's. The speed limit's is at 0. */
  readonly offsets: readonly number[]
}

/** All that makes one step kernel differ from another: the names of features, and no number. */
export interface StepStructure {
  forces: string[]
  damped: boolean
  steered: boolean
  colliders: string[]
  speedLimit: string | undefined
  afterMove: string[]
  attributes: readonly Attribute[]
}

function applyForces(
  uniforms: Uniforms<StepState>,
  forces: string[],
  particle: Omit<ForceParticle<unknown>, 'timed' | 'table'>,
  tableOf: (pass: number) => ReadTable,
): void {
  forces.forEach((feature, i) => {
    const own = uniforms.on(({ physics }) => physics.sampled[i].config)
    twinsOf(feature).force!(own, {
      ...particle,
      table: tableOf(i),
      timed: (read) => uniforms.float(({ physics }) => read(physics.sampled[i].config, physics.linear.time)),
    })
  })
}

/** Moves a particle, and keeps what its position loses in rounding for its next move. */
function flyFar(position: Vec3, move: Vec3, residual: Float[]): void {
  const path = move.add(vec3(residual[0], residual[1], residual[2])).toConst()
  const start = position.toConst()
  position.addAssign(path)
  // Unless the sum goes through something that it cannot see into, a compiler may cancel `start` out.
  const lost = path.sub(position.min(ENDLESS).sub(start)).toConst()
  residual.forEach((part, axis) => part.assign([lost.x, lost.y, lost.z][axis]))
}

export const stepProgram =
  ({
    forces,
    damped,
    steered,
    colliders,
    speedLimit,
    afterMove,
    attributes,
  }: StepStructure): Program<StepState> =>
  (uniforms, thread) => {
    const tables = uniforms.storage('float', (state) => state.tables.attribute).toReadOnly()
    const substep = uniforms.on(({ substeps }) => substeps)
    const physics = uniforms.on((state) => state.physics)
    const { life, style, positionMass, velocityMoment, extra } = particleAt(
      uniforms,
      slotOf(uniforms, thread),
      attributes,
    )
    const birth = asFloat(life.x).toConst()
    const lifetime = asFloat(life.y).toConst()
    const death = birth.add(lifetime).toConst()

    const tableAt = (index: number): ReadTable => {
      const offset = uniforms.uint((state) => state.offsets[index])
      return (at) => tables.element(offset.add(at))
    }
    const residual = RESIDUAL.flatMap((attribute) => extra[attributes.indexOf(attribute)] ?? [])
    const sweeps = colliders.map((feature, i) => {
      const collider = physics.on((each) => each.colliders[i])
      const config = collider.on((each) => each.config as unknown)
      const table = tableAt(i)
      return { collider, sweep: (path: Path) => twinsOf(feature).collider!.sweep(config, path, table) }
    })
    const limitAt = (age: Float): Float => {
      const limit = physics.on((each) => each.speedLimit!)
      return twinsOf(speedLimit!).speedLimit!.at(limit, age, lifetime, (at) => tables.element(at), style.z)
    }

    If(death.greaterThan(substep.float(({ since }) => since)), () => {
      const position = positionMass.xyz.toVar()
      const velocity = velocityMoment.xyz.toVar()
      const moment = velocityMoment.w.toVar()
      const mass = positionMass.w.toConst()
      const until = death.min(substep.float(({ target }) => target)).toConst()
      const dt = until.sub(moment).toVar()

      If(dt.greaterThan(0), () => {
        // A longer step than this would throw a spring's particle further out each time.
        if (forces.length > 0)
          dt.assign(dt.min(sqrt(mass.mul(physics.float(({ stiffness }) => 2 / stiffness)))))
        const drag = physics.float(({ linear }) => linear.drag)
        const force = physics.vec3(({ linear }) => linear.force)
        const pull = physics.vec3(({ linear }) => linear.acceleration)
        const decay = drag.div(mass).toVar()
        const acceleration = pull.add(force.div(mass)).toVar()
        const linear = dragIntegral(dt, decay)
        const [pace, shift] = [float(1).toVar(), vec3(0).toVar()]
        const [radius, shrink] = [float(0).toVar(), float(0).toVar()]
        const particle = {
          position: position.add(velocity.mul(linear.reach.mul(0.5))).toConst(),
          age: until.sub(dt.mul(0.5)).sub(birth).toConst(),
          key: style.z,
          size: asFloat(life.z),
          start: position,
          has: (attribute: Attribute) => attributes.includes(attribute),
          held: vec3(0).toVar(),
          read: (attribute: Attribute) =>
            extra[attributes.indexOf(attribute)] ?? float(attribute.initial ?? 0),
          ...{ velocity, mass, dt, lifetime, acceleration, decay, pace, shift, radius, shrink },
        }
        applyForces(uniforms, forces, particle, (pass) => tableAt(colliders.length + pass))

        const { keep, reach, push } = damped ? dragIntegral(dt, decay) : linear
        const move = velocity.mul(reach).add(acceleration.mul(push)).toVar()
        const end = velocity.mul(keep).add(acceleration.mul(reach)).toVar()
        const fly = (): void =>
          residual.length > 0 ? flyFar(position, move, residual) : void position.addAssign(move)
        if (steered) move.assign(move.mul(pace).add(shift))
        moment.assign(until)
        if (colliders.length === 0 && !speedLimit) {
          fly()
          velocity.assign(end)
          return
        }
        const steering = steered ? { carried: shift.div(dt).toVar(), radius, shrink } : undefined
        if (steering) {
          for (const each of [velocity, end]) each.assign(each.mul(pace).add(steering.carried))
          acceleration.assign(acceleration.mul(pace).add(steering.carried.mul(decay)))
        }
        const limit = speedLimit ? limitAt(until.sub(birth)).mul(pace).toConst() : undefined
        const left = dt.toVar()
        const moving = { position, velocity, move, end, left, dt, acceleration, decay, limit, steering, fly }
        const killed = travel(moving, sweeps)
        if (steering) velocity.assign(velocity.sub(steering.carried).div(pace))
        // The lifetime is all that says whether a particle lives, and a replacement is born when it ends.
        If(killed, () => void life.y.assign(asBits(until.sub(left).sub(birth))))
      })
      for (const feature of afterMove)
        If(
          substep.flag(({ last }) => last),
          () => twinsOf(feature).afterMove!(uniforms, position),
        )
      const pull = physics
        .vec3(({ linear }) => linear.acceleration)
        .add(physics.vec3(({ linear }) => linear.force))
      const stepped = { before: velocityMoment.xyz, velocity, age: until.sub(birth), dt, pull }
      for (const twin of columnTwins('afterStep')) twin(stepped, (each) => extra[attributes.indexOf(each)])
      positionMass.assign(vec4(position, mass))
      velocityMoment.assign(vec4(velocity, moment))
    })
  }
