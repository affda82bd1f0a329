import type { Displacement, Drawn, DrawnParticle } from '../../../simulation/displacement.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { limitsOf } from '../../../values/segments.js'
import { CarryBounds } from './bounds.js'
import { Carrier } from './carrier.js'
import { CURVES, ORBIT, PACE } from './constants.js'
import type { CarryLaw } from './law.js'

/** Less than this is the rounding of a position, and no displacement by an earlier stage. */
const NO_OFFSET = 1e-12

/**
 * Under a closed form it carries each particle from its launch to the present. A step has done that already, and it
 * then adds only to the velocity. What an earlier stage has added goes round with the orbit too.
 */
export class CarryDisplacement implements Displacement {
  readonly pace: readonly [number, number]
  private readonly carrier: Carrier
  private readonly bounds: CarryBounds
  private readonly offset = new Float64Array(3)

  constructor(
    private readonly law: CarryLaw,
    private readonly pool: Pool,
    private readonly drawn: Drawn,
  ) {
    this.carrier = new Carrier(law)
    this.bounds = new CarryBounds(law, pool)
    this.pace = limitsOf(law.curves[PACE])
  }

  apply(particle: DrawnParticle): void {
    const { carrier, pool, offset } = this
    const { integrals, flight, place, velocity, acceleration, centre } = carrier
    const { state, pooled, slot, closedForm } = particle
    const mass = pool.columns.mass ? pool.columns.mass[slot] : 1
    carrier.load(pool, slot)
    const since = particle.age - integrals.age
    for (let i = 0; i < 3; i++) {
      offset[i] = state[i] - pooled[i]
      acceleration[i] = closedForm ? closedForm.acceleration[i] + closedForm.force[i] / mass : 0
    }
    integrals.dt = flight.dt = closedForm ? Math.max(0, since) : 0
    integrals.decay = flight.decay = closedForm ? closedForm.drag / mass : 0
    integrals.integrate()
    if (since < 0) {
      // Back within the last step, at the present rates.
      const { sums, last } = integrals
      integrals.reach = since * last[PACE]
      for (let curve = PACE + 1; curve < CURVES; curve++) sums[curve] = integrals.reach * last[curve]
    }
    carrier.advance()
    flight.solve()
    for (let i = 0; i < 3; i++) velocity[i] = velocity[i] * flight.keep + acceleration[i] * flight.reach
    if (this.law.orbits && Math.abs(offset[0]) + Math.abs(offset[1]) + Math.abs(offset[2]) > NO_OFFSET) {
      integrals.age = 0
      integrals.dt = particle.age
      integrals.integrate()
      carrier.angle = carrier.speed * integrals.sums[ORBIT]
      carrier.turn(offset)
    }
    for (let i = 0; i < 3; i++) state[i] = centre[i] + (place[i] += offset[i])
    carrier.addCarrying()
    state.set(velocity, 3)
  }

  bound(extent: Float64Array): void {
    this.bounds.widen(extent, !!this.drawn.law(), this.drawn.displacements[0] !== this)
  }
}
