import { STRIDE, VELOCITY } from '../../simulation/pool/layout.js'
import type { Pool } from '../../simulation/pool/pool.js'
import { FREE } from '../../simulation/pool/ring.js'

/**
 * Writes x, y, z and slot of each held particle to `out`, oldest first and `stride` floats apart, with vx, vy, vz
 * after them if the stride has room. `extent` gets the least x, y, z, the greatest x, y, z and the greatest speed.
 */
export function packStream(pool: Pool, out: Float32Array, stride: number, extent: Float64Array): void {
  const { owner, slots, tail, span } = pool
  const motion = pool.motion.floats
  const withVelocity = stride > 4
  let left = Infinity
  let bottom = Infinity
  let back = Infinity
  let right = -Infinity
  let top = -Infinity
  let front = -Infinity
  let fastest = 0
  let to = 0
  // The span is one run of slots, or two where it wraps round the ring.
  for (let run = 0; run < 2; run++) {
    const end = run === 0 ? Math.min(slots, tail + span) : tail + span - slots
    for (let slot = run === 0 ? tail : 0; slot < end; slot++) {
      if (owner[slot] === FREE) continue
      const at = slot * STRIDE
      const x = (out[to] = motion[at])
      const y = (out[to + 1] = motion[at + 1])
      const z = (out[to + 2] = motion[at + 2])
      out[to + 3] = slot
      if (x < left) left = x
      if (x > right) right = x
      if (y < bottom) bottom = y
      if (y > top) top = y
      if (z < back) back = z
      if (z > front) front = z
      if (withVelocity) {
        const vx = (out[to + 4] = motion[at + VELOCITY])
        const vy = (out[to + 5] = motion[at + VELOCITY + 1])
        const vz = (out[to + 6] = motion[at + VELOCITY + 2])
        const speed = vx * vx + vy * vy + vz * vz
        if (speed > fastest) fastest = speed
      }
      to += stride
    }
  }
  extent[0] = left
  extent[1] = bottom
  extent[2] = back
  extent[3] = right
  extent[4] = top
  extent[5] = front
  extent[6] = Math.sqrt(fastest)
}
