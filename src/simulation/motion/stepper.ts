import { FREE } from '../pool/owner.js'
import type { Pool } from '../pool/pool.js'
import type { SlotList } from '../pool/slot-list.js'
import type { ContactListener } from './collider.js'
import { DragIntegral } from './drag-integral/index.js'
import type { Physics, Substeps } from './physics.js'
import { returnSpan, SPAN_LENGTH, takeSpan, type Span } from './span.js'

const integral = /* @__PURE__ */ new DragIntegral()

/**
 * The reference integrator. It takes each particle from its own moment to the sub-step's end, or to its death if that
 * comes first: x += v·dt + a·dt²/2 and v += a·dt, with a sampled at x + v·dt/2 and drag solved exactly.
 */
export class Stepper {
  constructor(
    private readonly pool: Pool,
    private readonly substeps: Substeps,
    private readonly listener: ContactListener,
    private readonly field: { report(error: unknown): void },
  ) {}

  /** Moves the particles from `first` places after the tail to the newest or, given a list, those in it. */
  step(physics: Physics, first: number, list?: SlotList): void {
    const { pool } = this
    const { tail, slots } = pool
    const end = list ? list.count : pool.span
    const span = takeSpan()
    span.time = physics.linear.time
    for (let index = first; index < end;) {
      integral.dt = -1
      for (span.count = 0; index < end && span.count < SPAN_LENGTH; index++)
        this.gather(span, list ? list.items[index] : (tail + index) % slots, physics)
      this.sampleForces(span, physics)
      if (physics.solver) physics.solver.move(span, pool, physics.linear, this.listener)
      else this.move(span)
    }
    returnSpan(span)
  }

  /** Adds a particle to the span, if it has any time to make up. */
  private gather(span: Span, slot: number, { linear, stiffness, sampled }: Physics): void {
    const { owner, columns } = this.pool
    if (owner[slot] === FREE) return
    const until = Math.fround(Math.min(this.substeps.target, columns.birth[slot] + columns.lifetime[slot]))
    const mass = columns.mass ? columns.mass[slot] : 1
    let dt = until - columns.moment[slot]
    if (dt <= 0) return
    // Where the sub-steps are too coarse for a spring, losing time is better than gaining energy without bound.
    if (stiffness * dt * dt > 2 * mass) dt = Math.sqrt((2 * mass) / stiffness)
    if (dt !== integral.dt || linear.drag !== integral.decay * mass) {
      integral.dt = dt
      integral.decay = linear.drag / mass
      integral.solve()
    }
    const i = span.count++
    span.slot[i] = slot
    span.until[i] = until
    span.dt[i] = dt
    span.keep[i] = integral.keep
    span.reach[i] = integral.reach
    span.push[i] = integral.push
    span.ax[i] = linear.acceleration[0] + linear.force[0] / mass
    span.ay[i] = linear.acceleration[1] + linear.force[1] / mass
    span.az[i] = linear.acceleration[2] + linear.force[2] / mass
    if (sampled.length === 0) return
    span.x[i] = columns.x[slot] + ((span.vx[i] = columns.vx[slot]) * integral.reach) / 2
    span.y[i] = columns.y[slot] + ((span.vy[i] = columns.vy[slot]) * integral.reach) / 2
    span.z[i] = columns.z[slot] + ((span.vz[i] = columns.vz[slot]) * integral.reach) / 2
    span.mass[i] = mass
    span.age[i] = until - dt / 2 - columns.birth[slot]
    span.key[i] = columns.key[slot]
  }

  private sampleForces(span: Span, { sampled }: Physics): void {
    for (let i = 0; i < sampled.length && span.count > 0; i++) {
      try {
        sampled[i].apply!(span, this.pool, span.slot)
      } catch (error) {
        this.field.report(error)
      }
    }
  }

  private move({ count, slot: slots, until, keep, reach, push, ax, ay, az }: Span): void {
    const { x, y, z, vx, vy, vz, moment } = this.pool.columns
    for (let i = 0; i < count; i++) {
      const slot = slots[i]
      x[slot] += vx[slot] * reach[i] + ax[i] * push[i]
      y[slot] += vy[slot] * reach[i] + ay[i] * push[i]
      z[slot] += vz[slot] * reach[i] + az[i] * push[i]
      vx[slot] = vx[slot] * keep[i] + ax[i] * reach[i]
      vy[slot] = vy[slot] * keep[i] + ay[i] * reach[i]
      vz[slot] = vz[slot] * keep[i] + az[i] * reach[i]
      moment[slot] = until[i]
    }
  }
}
