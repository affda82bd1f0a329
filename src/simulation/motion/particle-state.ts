import type { LinearLaw } from './force.js'
import { MASS, MOMENT, STRIDE, VELOCITY } from '../pool/layout.js'
import type { Pool } from '../pool/pool.js'
import { DragIntegral } from './drag-integral/index.js'

const flight = new DragIntegral()

/**
 * Writes a particle's present x, y, z, vx, vy, vz to `out`, in the config's space. Under a closed form the pool
 * holds an earlier state, and this is the evaluation that the vertex shader repeats.
 */
export function presentState(pool: Pool, slot: number, law: LinearLaw | undefined, out: Float64Array): void {
  const motion = pool.motion.floats
  const at = slot * STRIDE
  const mass = motion[at + MASS]
  flight.dt = law ? pool.now - motion[at + MOMENT] : 0
  flight.decay = law ? law.drag / mass : 0
  flight.solve()
  for (let axis = 0; axis < 3; axis++) {
    const acceleration = law ? law.acceleration[axis] + law.force[axis] / mass : 0
    const velocity = motion[at + VELOCITY + axis]
    out[axis] = motion[at + axis] + velocity * flight.reach + acceleration * flight.push
    out[3 + axis] = velocity * flight.keep + acceleration * flight.reach
  }
}
