import { sampleCurve } from '../../values/curves.js'
import type { Field } from '../field.js'
import { BIRTH, KEY, LIFETIME, MASS, MOMENT, STRIDE, VELOCITY } from '../pool/layout.js'
import { FREE } from '../pool/ring.js'
import type { SlotList } from '../pool/slot-list.js'
import { fly } from '../simd/fly.js'
import { Body, type ImpactListener } from './collision/index.js'
import { DragIntegral } from './drag-integral/index.js'
import { Span, SPAN_LENGTH } from './span.js'

/** A particle born long ago catches up in no more passes than this; beyond it they grow coarser. */
const MAX_PASSES = 600

const span = /* @__PURE__ */ new Span()
const flight = /* @__PURE__ */ new DragIntegral()
const body = /* @__PURE__ */ new Body()

/**
 * The reference integrator. It takes each particle from its own moment to the present, or to its death if
 * that comes first: x += v·dt + a·dt²/2 and v += a·dt, with a sampled at x + v·dt/2 and drag solved exactly.
 */
export class Stepper implements ImpactListener {
  /** The earliest moment that a particle to be advanced may be at, in seconds since the epoch. */
  since = 0.5
  /** The moment that the present pass runs to. */
  target = 0.5
  /** Which particle of the span is among the colliders. */
  private current = 0

  constructor(private readonly field: Field) {}

  /** Advances the particles from `first` places after the tail to the newest or, given a list, those in it. */
  advance(first: number, list?: SlotList): void {
    const { laws, pool, closedForm } = this.field
    const whole = pool.now - this.since
    if (whole <= 0) return
    const passes = Math.max(1, Math.min(MAX_PASSES, Math.ceil(whole / laws.longestStep - 1e-3)))
    for (let pass = 1; pass <= passes; pass++) {
      this.target = pass === passes ? pool.now : Math.fround(this.since + (whole * pass) / passes)
      laws.linear.time = span.time = pool.epoch + this.target - whole / passes / 2
      if (!laws.steady) laws.sum()
      // A given list is of the dying, and a closed form's step is of any length: the SIMD path can do neither.
      if (list || closedForm || !fly(this.field, first, span)) this.pass(first, list)
    }
  }

  hit(_body: Body, collider: number): void {
    const slot = span.slot[this.current]
    this.store(slot)
    this.field.pool.motion.floats[slot * STRIDE + MOMENT] = span.until[this.current] - body.flight.dt
    this.field.events.collided(slot, collider, body.path)
  }

  private pass(first: number, list?: SlotList): void {
    const { pool, laws } = this.field
    const end = list ? list.count : pool.span
    for (let index = first; index < end;) {
      index = this.gather(index, end, list)
      if (laws.sampled) this.sampleForces()
      this.scatter()
    }
  }

  /** Fills the span from `index` on, and returns where it got to. */
  private gather(index: number, end: number, list?: SlotList): number {
    const { pool, laws } = this.field
    const { owner, homes } = pool
    const { acceleration, force, drag } = laws.linear
    const motion = pool.motion.floats
    const { floats: record, words } = pool.record
    const { target } = this
    let count = 0
    flight.dt = -1
    for (; index < end && count < SPAN_LENGTH; index++) {
      const slot = list ? list.items[index] : pool.slotAt(index)
      if (owner[slot] === FREE) continue
      const at = slot * STRIDE
      const until = Math.fround(Math.min(target, record[at + BIRTH] + record[at + LIFETIME]))
      const mass = motion[at + MASS]
      let dt = until - motion[at + MOMENT]
      if (dt <= 0) continue
      // Where the passes are too coarse for a spring, losing time is better than gaining energy without bound.
      if (laws.stiffness * dt * dt > 2 * mass) dt = Math.sqrt((2 * mass) / laws.stiffness)
      if (dt !== flight.dt || drag !== flight.decay * mass) {
        flight.dt = dt
        flight.decay = drag / mass
        flight.solve()
      }
      const i = count++
      span.slot[i] = slot
      span.until[i] = until
      span.dt[i] = dt
      span.keep[i] = flight.keep
      span.reach[i] = flight.reach
      span.push[i] = flight.push
      span.ax[i] = acceleration[0] + force[0] / mass
      span.ay[i] = acceleration[1] + force[1] / mass
      span.az[i] = acceleration[2] + force[2] / mass
      if (!laws.sampled) continue
      span.x[i] = motion[at] + ((span.vx[i] = motion[at + VELOCITY]) * flight.reach) / 2
      span.y[i] = motion[at + 1] + ((span.vy[i] = motion[at + VELOCITY + 1]) * flight.reach) / 2
      span.z[i] = motion[at + 2] + ((span.vz[i] = motion[at + VELOCITY + 2]) * flight.reach) / 2
      span.mass[i] = mass
      span.age[i] = until - dt / 2 - record[at + BIRTH]
      span.key[i] = words[at + KEY]
      if (homes) for (let axis = 0; axis < 3; axis++) span.homes[3 * i + axis] = homes.floats[3 * slot + axis]
    }
    span.count = count
    return index
  }

  private sampleForces(): void {
    const { forces } = this.field.laws
    for (let i = 0; i < forces.length && span.count > 0; i++) {
      try {
        forces[i].apply?.(span, span.homes)
      } catch (error) {
        this.field.onError(error)
      }
    }
  }

  /** Moves the span's particles, whose forces are summed. */
  scatter(): void {
    const { pool, laws } = this.field
    const motion = pool.motion.floats
    const { path } = body
    for (let i = 0; i < span.count; i++) {
      const at = span.slot[i] * STRIDE
      const keep = span.keep[i]
      const reach = span.reach[i]
      const push = span.push[i]
      path.x = motion[at]
      path.y = motion[at + 1]
      path.z = motion[at + 2]
      path.dx = (body.vx = motion[at + VELOCITY]) * reach + span.ax[i] * push
      path.dy = (body.vy = motion[at + VELOCITY + 1]) * reach + span.ay[i] * push
      path.dz = (body.vz = motion[at + VELOCITY + 2]) * reach + span.az[i] * push
      motion[at] += path.dx
      motion[at + 1] += path.dy
      motion[at + 2] += path.dz
      motion[at + VELOCITY] = body.endX = body.vx * keep + span.ax[i] * reach
      motion[at + VELOCITY + 1] = body.endY = body.vy * keep + span.ay[i] * reach
      motion[at + VELOCITY + 2] = body.endZ = body.vz * keep + span.az[i] * reach
      motion[at + MOMENT] = span.until[i]
      if (laws.constrained) this.constrain(i)
    }
  }

  /** Runs the free flight just worked out for one particle again, against the speed limit and the colliders. */
  private constrain(i: number): void {
    const { pool, laws, events } = this.field
    const motion = pool.motion.floats
    const record = pool.record.floats
    const slot = span.slot[i]
    const at = slot * STRIDE
    this.current = i
    body.ax = span.ax[i]
    body.ay = span.ay[i]
    body.az = span.az[i]
    body.flight.dt = span.dt[i]
    body.flight.decay = laws.linear.drag / motion[at + MASS]
    body.limit = laws.maxSpeed
    if (laws.maxSpeedOverLife && record[at + LIFETIME] < Infinity) {
      body.limit *= sampleCurve(
        laws.maxSpeedOverLife,
        (span.until[i] - record[at + BIRTH]) / record[at + LIFETIME],
      )
    }
    if (!body.travel(laws, this)) return events.died(slot)
    this.store(slot)
    motion[at + MOMENT] = span.until[i]
  }

  private store(slot: number): void {
    const motion = this.field.pool.motion.floats
    const at = slot * STRIDE
    motion[at] = body.path.x
    motion[at + 1] = body.path.y
    motion[at + 2] = body.path.z
    motion[at + VELOCITY] = body.vx
    motion[at + VELOCITY + 1] = body.vy
    motion[at + VELOCITY + 2] = body.vz
  }
}
