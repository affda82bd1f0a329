// Far from the origin a 32-bit position rounds away a slow particle's whole step. A pool that has such a particle keeps
// what is rounded away in three more columns, and adds it to the next step.
import { RESIDUAL } from '../pool/attributes.js'
import type { Pool } from '../pool/pool.js'

/** From here on, rounding can change a speed of 0.1 by 2 % at 144 frames a second. */
export const FAR = 256
/** A particle that flies there counts once it covers less than this share of its distance in a second. */
const SLOW = 1e-3

/** For the `count` newest particles, which have just been born. */
export function checkFarBirths(pool: Pool, count: number): void {
  const { x, y, z, residualX, residualY, residualZ } = pool.columns
  for (let index = pool.span - count; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (residualX) residualX[slot] = residualY![slot] = residualZ![slot] = 0
    else if (Math.abs(x[slot]) > FAR || Math.abs(y[slot]) > FAR || Math.abs(z[slot]) > FAR) return keep(pool)
  }
}

/** Before a step. The oldest particle has had the longest to get far. */
export function checkFarOldest(pool: Pool): void {
  const { x, y, z, vx, vy, vz, residualX } = pool.columns
  const slot = pool.tail
  if (residualX || pool.span === 0) return
  const distance = Math.max(Math.abs(x[slot]), Math.abs(y[slot]), Math.abs(z[slot]))
  if (distance > FAR && Math.abs(vx[slot]) + Math.abs(vy[slot]) + Math.abs(vz[slot]) < SLOW * distance)
    keep(pool)
}

function keep(pool: Pool): void {
  pool.use(RESIDUAL)
  for (const attribute of RESIDUAL) pool.column(attribute)!.floats.fill(0)
}
