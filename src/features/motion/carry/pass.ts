import type { Force, LinearLaw } from '../../../simulation/motion/force.js'
import { Carrier } from './carrier.js'
import { MIN_PACE, PACE } from './constants.js'
import { attributesOf, hasClosedForm, tilts, type CarryLaw } from './law.js'
import { binary } from './wasm.generated.js'

/** Steers each particle's step, so that it ends where the law takes it unless a collider is in the way. */
export function createPass(law: CarryLaw, forces: LinearLaw, tilted: boolean): Force {
  const carrier = new Carrier(law)
  const { integrals, flight, velocity, acceleration, move } = carrier
  const { axis, position, speed, radial, orbits, framed, rigid } = law
  const numbers = [...axis, ...position, ...speed, ...radial, +orbits, +framed, +rigid]
  return {
    steers: true,
    steady: hasClosedForm(law, forces, tilted),
    tilts: (matrix) => tilts(law, matrix),
    table: integrals.table,
    attributes: attributesOf(law),
    apply({ count, dt, decay, ax, ay, az, pace, shift }, pool, slots) {
      for (let i = 0; i < count; i++) {
        carrier.load(pool, slots[i])
        for (let k = 0; k < 3; k++) acceleration[k] = (k === 0 ? ax : k === 1 ? ay : az)[i]
        integrals.dt = flight.dt = dt[i]
        integrals.decay = flight.decay = decay[i]
        integrals.integrate()
        flight.solve()
        carrier.advance()
        carrier.store(pool, slots[i])
        pace[i] = Math.max(MIN_PACE, integrals.sums[PACE] / dt[i])
        for (let k = 0; k < 3; k++) {
          ;(k === 0 ? ax : k === 1 ? ay : az)[i] = acceleration[k]
          shift[k][i] = move[k] - pace[i] * (velocity[k] * flight.reach + acceleration[k] * flight.push)
        }
      }
    },
    simd: { binary, uniforms: (out) => out.set(numbers) },
  }
}
