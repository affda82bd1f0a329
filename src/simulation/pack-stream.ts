import { FREE } from './pool/owner.js'
import type { Pool } from './pool/pool.js'

/**
 * Writes x, y, z and slot of each held particle to `out`, oldest first and `stride` floats apart, with vx, vy, vz
 * after them if the stride has room. `extent` gets the least x, y, z, the greatest x, y, z and the greatest speed.
 */
export function packStream(pool: Pool, out: Float32Array, stride: number, extent: Float64Array): void {
  const { x, y, z, vx, vy, vz } = pool.columns
  extent.fill(Infinity, 0, 3).fill(-Infinity, 3, 6)[6] = 0
  for (let index = 0, to = 0; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (pool.owner[slot] === FREE) continue
    out[to] = x[slot]
    out[to + 1] = y[slot]
    out[to + 2] = z[slot]
    out[to + 3] = slot
    for (let axis = 0; axis < 3; axis++) {
      const value = out[to + axis]
      if (value < extent[axis]) extent[axis] = value
      if (value > extent[3 + axis]) extent[3 + axis] = value
    }
    if (stride > 4) {
      const squared =
        (out[to + 4] = vx[slot]) ** 2 + (out[to + 5] = vy[slot]) ** 2 + (out[to + 6] = vz[slot]) ** 2
      if (squared > extent[6]) extent[6] = squared
    }
    to += stride
  }
  extent[6] = Math.sqrt(extent[6])
}
