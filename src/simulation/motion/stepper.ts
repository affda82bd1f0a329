import { POSITION, RESIDUAL, VELOCITY } from '../pool/attributes.js'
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
    span.steered = physics.steered
    for (let index = first; index < end;) {
      integral.dt = -1
      for (span.count = 0; index < end && span.count < SPAN_LENGTH; index++)
        this.gather(span, list ? list.items[index] : (tail + index) % slots, physics)
      if (span.steered) span.unsteer()
      this.sampleForces(span, physics)
      if (physics.damped) this.solveDrag(span)
      if (physics.solver) physics.solver.move(span, pool, this.listener)
      else if (span.steered || pool.columns.residualX) this.moveSteered(span)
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
    span.decay[i] = linear.drag / mass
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

  private solveDrag({ count, dt, decay, keep, reach, push }: Span): void {
    for (let i = 0; i < count; i++) {
      integral.dt = dt[i]
      integral.decay = decay[i]
      integral.solve()
      keep[i] = integral.keep
      reach[i] = integral.reach
      push[i] = integral.push
    }
  }

  /** `move`, for particles that are steered or have residuals. */
  private moveSteered(span: Span): void {
    const { count, slot: slots, steered, pace, shift, until, keep, reach, push } = span
    const { pool } = this
    for (let axis = 0; axis < 3; axis++) {
      const x = pool.column(POSITION[axis])!.floats
      const v = pool.column(VELOCITY[axis])!.floats
      const residual = pool.column(RESIDUAL[axis])?.floats
      const a = axis === 0 ? span.ax : axis === 1 ? span.ay : span.az
      for (let i = 0; i < count; i++) {
        const slot = slots[i]
        const flight = v[slot] * reach[i] + a[i] * push[i]
        const place =
          x[slot] + (residual ? residual[slot] : 0) + (steered ? pace[i] * flight + shift[axis][i] : flight)
        x[slot] = place
        if (residual) residual[slot] = place - x[slot]
        v[slot] = v[slot] * keep[i] + a[i] * reach[i]
        pool.columns.moment[slot] = until[i]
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
