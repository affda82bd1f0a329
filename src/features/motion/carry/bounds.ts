import { NewSlots } from '../../../render/particles/new-slots.js'
import { FREE } from '../../../simulation/pool/owner.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { Carrier } from './carrier.js'
import { ORBIT, PACE, VELOCITY } from './constants.js'
import { peakOf, type CarryLaw } from './law.js'

/** How far and how fast a law can carry a pool's particles. On average it looks at each particle twice in its life. */
export class CarryBounds {
  /** Round the centres of the orbits: the least x, y and z, and the greatest. */
  private readonly centres = new Float64Array(6)
  /** The greatest scale of an emitter, the longest life and the earliest launch. */
  private scale = 0.5
  private lifetime = 0.5
  private earliest = 0.5
  /** Births that have been taken in since all was last measured afresh. */
  private added = 0
  private readonly newSlots = new NewSlots()
  private readonly carrier: Carrier
  /** The most that the pace is, and at that pace the radians and the units a second. */
  private readonly pace: number
  private readonly turning: number
  private readonly speed: number

  constructor(
    law: CarryLaw,
    private readonly pool: Pool,
  ) {
    const peaks = law.curves.map(peakOf)
    const most = (range: readonly number[]): number => peaks[ORBIT] * Math.max(...range.map(Math.abs))
    this.carrier = new Carrier(law)
    this.pace = peaks[PACE]
    this.turning = this.pace * most(law.speed)
    this.speed = this.pace * (most(law.radial) + peaks.slice(VELOCITY).reduce((sum, peak) => sum + peak))
  }

  /** With `launched`, the extent is that of the free flight. With `displaced`, it holds more than the pool's places. */
  widen(extent: Float64Array, launched: boolean, displaced: boolean): void {
    this.gather()
    const { centres } = this
    const speed = this.scale * this.speed
    const travel = launched ? speed * Math.min(this.lifetime, this.pool.now - this.earliest) : 0
    let squared = 0
    for (let i = 0; i < 3; i++)
      squared += Math.max(extent[3 + i] - centres[i], centres[3 + i] - extent[i]) ** 2
    const radius = Math.sqrt(squared) + travel
    const round = this.turning > 0 && (launched || displaced)
    for (let i = 0; i < 3; i++) {
      extent[i] = round ? centres[i] - radius : extent[i] - travel
      extent[3 + i] = round ? centres[3 + i] + radius : extent[3 + i] + travel
    }
    extent[6] = this.pace * extent[6] + speed + this.turning * radius
  }

  private gather(): void {
    const { pool, centres, carrier } = this
    let fresh = this.newSlots.take(pool)
    if ((this.added += fresh) >= pool.span) {
      fresh = pool.span
      centres.fill(Infinity, 0, 3).fill(-Infinity, 3)
      this.added = this.lifetime = 0
      // Along the axes of the space, `velocityOverLife` takes no scale.
      this.scale = 1
      this.earliest = Infinity
    }
    for (let index = pool.span - fresh; index < pool.span; index++) {
      const slot = pool.slotAt(index)
      if (pool.owner[slot] === FREE) continue
      carrier.loadFrame(pool, slot)
      for (let i = 0; i < 3; i++) {
        centres[i] = Math.min(centres[i], carrier.centre[i])
        centres[3 + i] = Math.max(centres[3 + i], carrier.centre[i])
      }
      this.scale = Math.max(this.scale, carrier.longestAxis)
      this.lifetime = Math.max(this.lifetime, pool.columns.lifetime[slot])
      this.earliest = Math.min(this.earliest, pool.columns.moment[slot])
    }
  }
}
