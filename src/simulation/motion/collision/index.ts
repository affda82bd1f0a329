import { curveAt } from '../../../values/curves.js'
import type { Pool } from '../../pool/pool.js'
import {
  MAX_SPEED_BLEND,
  Path,
  type Collider,
  type ContactListener,
  type CreateSolver,
  type Solver,
  type SpeedLimit,
} from '../collider.js'
import { DragIntegral } from '../drag-integral/index.js'
import type { Span } from '../span.js'
import { MAX_CONTACTS, SINKING, SKIN, SKIN_GROWTH, SLIDING } from './constants.js'

/** Takes particles through a step among colliders, under a speed limit. Its fields hold the particle in hand. */
export class CollisionSolver implements Solver {
  private slot = 0
  private readonly path = new Path()
  /** Its `dt` is the time still to run. */
  private readonly integral = new DragIntegral()
  /** The velocity at the path's start, and at its end if nothing is in the way. */
  private vx = 0.5
  private vy = 0.5
  private vz = 0.5
  private endX = 0.5
  private endY = 0.5
  private endZ = 0.5
  /** The acceleration, without the drag. */
  private ax = 0.5
  private ay = 0.5
  private az = 0.5
  /** While it is steered, those are of its whole movement: `pace` times its own, and the velocity `carried`. */
  private pace = 0.5
  private carriedX = 0.5
  private carriedY = 0.5
  private carriedZ = 0.5
  private shrink = 0.5
  private limit = 0.5
  /** The whole step's length, and the moment at which it ends. */
  private step = 0.5
  private until = 0.5

  constructor(
    private readonly colliders: readonly Collider[],
    private readonly speedLimit: SpeedLimit | undefined,
  ) {}

  move(span: Span, pool: Pool, listener: ContactListener): void {
    const { path, integral, speedLimit } = this
    const { x, y, z, vx, vy, vz, birth, lifetime, moment, key, residualX, residualY, residualZ } =
      pool.columns
    this.pace = 1
    this.carriedX = this.carriedY = this.carriedZ = this.shrink = path.radius = 0
    for (let i = 0; i < span.count; i++) {
      const slot = (this.slot = span.slot[i])
      path.x = x[slot]
      path.y = y[slot]
      path.z = z[slot]
      if (residualX) {
        path.x += residualX[slot]
        path.y += residualY![slot]
        path.z += residualZ![slot]
      }
      path.dx = (this.vx = vx[slot]) * span.reach[i] + (this.ax = span.ax[i]) * span.push[i]
      path.dy = (this.vy = vy[slot]) * span.reach[i] + (this.ay = span.ay[i]) * span.push[i]
      path.dz = (this.vz = vz[slot]) * span.reach[i] + (this.az = span.az[i]) * span.push[i]
      this.endX = this.vx * span.keep[i] + this.ax * span.reach[i]
      this.endY = this.vy * span.keep[i] + this.ay * span.reach[i]
      this.endZ = this.vz * span.keep[i] + this.az * span.reach[i]
      this.until = span.until[i]
      this.step = integral.dt = span.dt[i]
      integral.decay = span.decay[i]
      if (span.steered) this.steer(span, i)
      if (speedLimit) this.limit = this.pace * speedLimit.speed
      if (speedLimit?.overLife && lifetime[slot] < Infinity)
        this.limit *= curveAt(
          speedLimit.overLife,
          (this.until - birth[slot]) / lifetime[slot],
          key[slot],
          MAX_SPEED_BLEND,
        )
      if (this.travel(pool, listener)) {
        this.store(pool)
        moment[slot] = this.until
      } else listener.died(slot)
    }
  }

  private steer(span: Span, i: number): void {
    const { path } = this
    const { dt, decay } = this.integral
    const pace = (this.pace = span.pace[i])
    const x = (this.carriedX = span.shift[0][i] / dt)
    const y = (this.carriedY = span.shift[1][i] / dt)
    const z = (this.carriedZ = span.shift[2][i] / dt)
    path.radius = span.radius[i]
    this.shrink = span.shrink[i]
    path.dx = pace * path.dx + x * dt
    path.dy = pace * path.dy + y * dt
    path.dz = pace * path.dz + z * dt
    this.vx = pace * this.vx + x
    this.vy = pace * this.vy + y
    this.vz = pace * this.vz + z
    this.endX = pace * this.endX + x
    this.endY = pace * this.endY + y
    this.endZ = pace * this.endZ + z
    // Drag does not slow what carries it.
    this.ax = pace * this.ax + decay * x
    this.ay = pace * this.ay + decay * y
    this.az = pace * this.az + decay * z
  }

  /** Leaves the outcome in the path's start and the first velocity. Returns false if a collider killed the particle. */
  private travel(pool: Pool, listener: ContactListener): boolean {
    const { path, colliders } = this
    for (let contact = 0; contact < MAX_CONTACTS; contact++) {
      if (this.speedLimit) this.applyLimit()
      let collider = -1
      path.fraction = 2
      for (let i = 0; i < colliders.length; i++) if (colliders[i].surface.sweep(path)) collider = i
      if (collider < 0) {
        path.x += path.dx
        path.y += path.dy
        path.z += path.dz
        this.vx = this.endX
        this.vy = this.endY
        this.vz = this.endZ
        return true
      }
      if (!this.respond(collider, pool, listener)) return false
      if (this.integral.dt <= 0) break
    }
    return true
  }

  /** The limit is on the particle's own velocity, and not on what carries it. */
  private applyLimit(): void {
    const { path, limit, carriedX, carriedY, carriedZ } = this
    const { dt } = this.integral
    let x = this.endX - carriedX
    let y = this.endY - carriedY
    let z = this.endZ - carriedZ
    let share = limit / Math.sqrt(x * x + y * y + z * z)
    if (share < 1) {
      this.endX = x * share + carriedX
      this.endY = y * share + carriedY
      this.endZ = z * share + carriedZ
    }
    x = path.dx - carriedX * dt
    y = path.dy - carriedY * dt
    z = path.dz - carriedZ * dt
    share = (limit * dt) / Math.sqrt(x * x + y * y + z * z)
    if (share < 1) {
      path.dx = x * share + carriedX * dt
      path.dy = y * share + carriedY * dt
      path.dz = z * share + carriedZ * dt
    }
  }

  /** Moves to the surface, responds, and lays out the path for the rest of the step. */
  private respond(collider: number, pool: Pool, listener: ContactListener): boolean {
    const { path, integral } = this
    const { nx, ny, nz, dx, dy, dz, fraction, depth } = path
    const { restitution, config } = this.colliders[collider]
    const { response, friction } = config
    const { dt } = integral
    // A particle that was born inside the solid has not hit it.
    const buried = depth > 0 && pool.columns.moment[this.slot] === pool.columns.birth[this.slot]
    if (buried && response === 'kill') return false
    const skin = SKIN + SKIN_GROWTH * (Math.abs(path.x * nx) + Math.abs(path.y * ny) + Math.abs(path.z * nz))
    const along = dx * nx + dy * ny + dz * nz
    const gap = Math.max(0, -fraction * along)
    const pressing = -(this.ax * nx + this.ay * ny + this.az * nz)

    // The sweep was of a straight line; the moment of impact is found on the parabola.
    const rising = this.vx * nx + this.vy * ny + this.vz * nz
    const bend = (rising - (this.endX * nx + this.endY * ny + this.endZ * nz)) / dt
    const impact = Math.sqrt(Math.max(0, rising * rising + 2 * bend * gap))
    // One that is carried into the surface slides along it once it has no speed of its own across it.
    const pushing = Math.max(0, -(this.carriedX * nx + this.carriedY * ny + this.carriedZ * nz))
    // Sliding keeps it off the surface, so one that is right on it has only just come.
    const sliding = gap > skin / 2 || depth > 0 ? pushing : 0
    const slowest = 6 * Math.max(0, pressing) * skin + (SLIDING * sliding) ** 2
    const resting = response !== 'kill' && gap < 3 * skin && (rising + sliding) ** 2 < slowest
    const when =
      rising < 0 ? (2 * gap) / (impact - rising) : bend > 0 ? (rising + impact) / bend : fraction * dt
    const share = resting || depth > 0 ? 0 : Math.min(1, when / dt)
    const moved = resting ? 0 : fraction
    const lift = depth + (!resting ? skin : gap < skin / 2 ? skin - gap : 0)
    path.x += moved * dx + lift * nx
    path.y += moved * dy + lift * ny
    path.z += moved * dz + lift * nz
    this.vx += (this.endX - this.vx) * share
    this.vy += (this.endY - this.vy) * share
    this.vz += (this.endZ - this.vz) * share
    integral.dt = dt * (1 - share)

    const approach = -(this.vx * nx + this.vy * ny + this.vz * nz)
    // One that shrinks only follows its own underside down.
    const strikes = !resting && approach > SINKING * this.shrink
    if (response === 'kill' || (strikes && !buried)) {
      this.store(pool)
      pool.columns.moment[this.slot] = this.until - integral.dt
      listener.collided(this.slot, collider, path)
    }
    if (response === 'kill') return false
    if (response === 'stop' ? approach > 0 || resting : response === 'reverse' && resting) {
      this.vx = this.vy = this.vz = this.carriedX = this.carriedY = this.carriedZ = integral.dt = 0
      return true
    }

    // A bounce too short to outlast a step ends here, or the particle would tremble for ever.
    const rebound = approach > 0 ? restitution * approach : -approach
    const settles =
      resting ||
      (approach > 0 && (!strikes || 2 * rebound < pressing * this.step || rebound < SLIDING * pushing))
    if (settles) {
      this.carriedX += pushing * nx
      this.carriedY += pushing * ny
      this.carriedZ += pushing * nz
    }
    const tx = this.vx + approach * nx
    const ty = this.vy + approach * ny
    const tz = this.vz + approach * nz
    const away = settles ? 0 : rebound
    const grip = resting || approach <= 0 ? 0 : friction * (approach + away)
    const slip =
      response === 'reverse' && approach > 0
        ? -restitution
        : grip > 0
          ? Math.max(0, 1 - grip / Math.sqrt(tx * tx + ty * ty + tz * tz))
          : 1
    this.vx = slip * tx + away * nx
    this.vy = slip * ty + away * ny
    this.vz = slip * tz + away * nz

    // The surface holds a settled particle up, and rubs on it in proportion.
    const held = settles ? Math.max(0, pressing) : 0
    const ax = this.ax + held * nx
    const ay = this.ay + held * ny
    const az = this.az + held * nz
    integral.solve()
    const { keep, reach, push } = integral
    const freeX = this.vx * keep + ax * reach
    const freeY = this.vy * keep + ay * reach
    const freeZ = this.vz * keep + az * reach
    const rubbing = friction * held * reach
    const lost =
      rubbing > 0 ? Math.min(1, rubbing / Math.sqrt(freeX * freeX + freeY * freeY + freeZ * freeZ)) : 0
    const shortfall = lost > 0 ? (lost * push) / reach : 0
    this.endX = freeX * (1 - lost)
    this.endY = freeY * (1 - lost)
    this.endZ = freeZ * (1 - lost)
    // Ground that the parabola had covered along the surface, and the straight line had not.
    const owed = resting || depth > 0 ? 0 : (share - fraction) * slip
    path.dx = this.vx * reach + ax * push - shortfall * freeX + owed * (dx - along * nx)
    path.dy = this.vy * reach + ay * push - shortfall * freeY + owed * (dy - along * ny)
    path.dz = this.vz * reach + az * push - shortfall * freeZ + owed * (dz - along * nz)
    return true
  }

  private store({ columns }: Pool): void {
    const { slot, path, pace } = this
    columns.x[slot] = path.x
    columns.y[slot] = path.y
    columns.z[slot] = path.z
    columns.vx[slot] = (this.vx - this.carriedX) / pace
    columns.vy[slot] = (this.vy - this.carriedY) / pace
    columns.vz[slot] = (this.vz - this.carriedZ) / pace
    if (!columns.residualX) return
    columns.residualX[slot] = path.x - columns.x[slot]
    columns.residualY![slot] = path.y - columns.y[slot]
    columns.residualZ![slot] = path.z - columns.z[slot]
  }
}

export const createSolver: CreateSolver = (colliders, speedLimit) =>
  new CollisionSolver(colliders, speedLimit)
