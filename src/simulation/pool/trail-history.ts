import { BIRTH, STRIDE, VELOCITY } from './layout.js'
import type { Pool } from './pool.js'
import { FREE, type Column } from './ring.js'

/**
 * Where each particle was at evenly spaced moments. Sample n is from the field's time n × `interval` and lies in
 * plane n mod `column.planes`, as x, y, z, 0. It is valid if n ≥ `first` and the particle was born by then.
 */
export class TrailHistory {
  readonly column: Column
  readonly interval: number
  first: number
  newest: number
  /** Changes when samples that were already taken are moved. */
  rewrites = 0

  constructor(
    private readonly pool: Pool,
    readonly length: number,
    readonly segments: number,
  ) {
    this.column = pool.addColumn(4, segments + 1)
    this.interval = length / segments
    this.newest = Math.floor((pool.epoch + pool.now) / this.interval)
    this.first = this.newest + 1
  }

  /** Takes the samples that fell due in the last step, each traced back from the present to its own moment. */
  record(): void {
    const { pool, column } = this
    const { owner, slots } = pool
    const motion = pool.motion.floats
    const record = pool.record.floats
    const history = column.floats
    const due = Math.floor((pool.epoch + pool.now) / this.interval + 1e-3)
    for (let sample = Math.max(this.newest + 1, due - this.segments); sample <= due; sample++) {
      const moment = sample * this.interval - pool.epoch
      const plane = (sample % column.planes) * slots
      for (let index = 0; index < pool.span; index++) {
        const slot = pool.slotAt(index)
        if (owner[slot] === FREE) continue
        const at = slot * STRIDE
        const ago = pool.now - Math.max(moment, record[at + BIRTH])
        for (let axis = 0; axis < 3; axis++) {
          history[4 * (plane + slot) + axis] = motion[at + axis] - ago * motion[at + VELOCITY + axis]
        }
      }
    }
    this.newest = due
  }
}
