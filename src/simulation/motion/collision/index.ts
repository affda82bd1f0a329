import { Path } from '../collider.js'
import { DragIntegral } from '../drag-integral/index.js'
import type { Physics } from '../physics.js'

/** The most surfaces that a particle can meet in one step; after that it waits for the next. */
const MAX_CONTACTS = 4

/** Hears of an impact, with the body as it is at that moment. */
export interface ImpactListener {
  hit(body: Body, collider: number): void
}

/**
 * One particle on its way through a step among colliders, under a speed limit. The caller sets the path's
 * start and move, both velocities, the acceleration, `flight` and `limit`; `travel` leaves the outcome in
 * the path's start and the first velocity.
 */
export class Body {
  readonly path = new Path()
  /** `flight.dt` is the time still to run. */
  readonly flight = new DragIntegral()
  /** At the path's start. */
  vx = 0.5
  vy = 0.5
  vz = 0.5
  /** At the path's end, if nothing is in the way. */
  endX = 0.5
  endY = 0.5
  endZ = 0.5
  /** Drag apart. */
  ax = 0.5
  ay = 0.5
  az = 0.5
  limit = 0.5
  /** The whole step's length, in seconds. */
  private step = 0.5

  /** Returns false if a collider killed the particle. */
  travel(laws: Physics, listener: ImpactListener): boolean {
    const { path } = this
    const { surfaces } = laws
    this.step = this.flight.dt
    for (let contact = 0; contact < MAX_CONTACTS; contact++) {
      if (this.limit < Infinity) this.applyLimit()
      let collider = -1
      path.fraction = 2
      for (let i = 0; i < surfaces.length; i++) if (surfaces[i].sweep(path)) collider = i
      if (collider < 0) {
        path.x += path.dx
        path.y += path.dy
        path.z += path.dz
        this.vx = this.endX
        this.vy = this.endY
        this.vz = this.endZ
        return true
      }
      if (!this.meet(laws, collider, listener)) return false
      if (this.flight.dt <= 0) break
    }
    return true
  }

  private applyLimit(): void {
    const { path, limit } = this
    const speed = Math.sqrt(this.endX * this.endX + this.endY * this.endY + this.endZ * this.endZ)
    if (speed > limit) {
      this.endX *= limit / speed
      this.endY *= limit / speed
      this.endZ *= limit / speed
    }
    const distance = Math.sqrt(path.dx * path.dx + path.dy * path.dy + path.dz * path.dz)
    const farthest = limit * this.flight.dt
    if (distance > farthest) {
      path.dx *= farthest / distance
      path.dy *= farthest / distance
      path.dz *= farthest / distance
    }
  }

  /** Moves to the surface, responds, and lays out the path for the rest of the step. */
  private meet(laws: Physics, collider: number, listener: ImpactListener): boolean {
    const { path, flight } = this
    const { nx, ny, nz, dx, dy, dz, fraction, depth } = path
    const { response, friction } = laws.colliderConfigs[collider]
    const restitution = laws.restitutions[collider]
    const { dt } = flight
    // Particles are kept this far off a surface, which is more than a 32-bit position can round away.
    const skin = 2e-5 + 2e-7 * (Math.abs(path.x * nx) + Math.abs(path.y * ny) + Math.abs(path.z * nz))
    const along = dx * nx + dy * ny + dz * nz
    const gap = Math.max(0, -fraction * along)
    const pressing = -(this.ax * nx + this.ay * ny + this.az * nz)

    // The sweep was of a straight line; the moment of impact is found on the parabola.
    const rising = this.vx * nx + this.vy * ny + this.vz * nz
    const bend = (rising - (this.endX * nx + this.endY * ny + this.endZ * nz)) / dt
    const impact = Math.sqrt(Math.max(0, rising * rising + 2 * bend * gap))
    const resting =
      response !== 'kill' && pressing > 0 && gap < 3 * skin && rising * rising < 6 * pressing * skin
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
    flight.dt = dt * (1 - share)

    const approach = -(this.vx * nx + this.vy * ny + this.vz * nz)
    if (response === 'kill' || (!resting && approach > 0)) listener.hit(this, collider)
    if (response === 'kill') return false
    if (response === 'stop' ? approach > 0 || resting : response === 'reverse' && resting) {
      this.vx = this.vy = this.vz = flight.dt = 0
      return true
    }

    // A bounce too short to outlast a step ends here, or the particle would tremble for ever.
    const rebound = approach > 0 ? restitution * approach : -approach
    const settles = resting || (approach > 0 && 2 * rebound < pressing * this.step)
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
    const held = settles ? pressing : 0
    const ax = this.ax + held * nx
    const ay = this.ay + held * ny
    const az = this.az + held * nz
    flight.solve()
    const { keep, reach, push } = flight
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
}
