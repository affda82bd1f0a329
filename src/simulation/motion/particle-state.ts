import type { Pool } from '../pool/pool.js'
import { DragIntegral } from './drag-integral/index.js'
import type { LinearLaw } from './force.js'

const integral = /* @__PURE__ */ new DragIntegral()

/**
 * Writes a particle's present x, y, z, vx, vy, vz to `out`, in the config's space. Under a closed form the pool
 * holds an earlier state, and this is the evaluation that the vertex shader repeats.
 */
export function presentState(pool: Pool, slot: number, law: LinearLaw | undefined, out: Float64Array): void {
  const { columns } = pool
  out[0] = columns.x[slot]
  out[1] = columns.y[slot]
  out[2] = columns.z[slot]
  out[3] = columns.vx[slot]
  out[4] = columns.vy[slot]
  out[5] = columns.vz[slot]
  if (columns.residualX) {
    out[0] += columns.residualX[slot]
    out[1] += columns.residualY![slot]
    out[2] += columns.residualZ![slot]
  }
  if (!law) return
  const mass = columns.mass ? columns.mass[slot] : 1
  integral.dt = pool.now - columns.moment[slot]
  integral.decay = law.drag / mass
  integral.solve()
  for (let axis = 0; axis < 3; axis++) {
    const acceleration = law.acceleration[axis] + law.force[axis] / mass
    out[axis] += out[3 + axis] * integral.reach + acceleration * integral.push
    out[3 + axis] = out[3 + axis] * integral.keep + acceleration * integral.reach
  }
}
