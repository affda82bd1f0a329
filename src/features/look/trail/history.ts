import { BIRTH, STRIDE, VELOCITY } from '../../../simulation/pool/layout.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { FREE, type Column } from '../../../simulation/pool/ring.js'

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
  private appended: number

  constructor(
    private readonly pool: Pool,
    readonly length: number,
    readonly segments: number,
  ) {
    this.column = pool.addColumn(4, segments + 1)
    this.interval = length / segments
    this.appended = pool.appended
    this.newest = Math.floor((pool.epoch + pool.now) / this.interval)
    this.first = this.newest + 1
  }

  /** Takes the samples that fell due in the last step, each traced back from the present to its own moment. */
  record(): void {
    const { pool, segments } = this
    const due = Math.floor((pool.epoch + pool.now) / this.interval + 1e-3)
    const joined = pool.appended - this.appended
    this.appended = pool.appended
    // A particle that joins in mid-life has missed samples that count as its own.
    const oldest = Math.max(this.first, due - segments)
    let sample = this.newest
    while (sample >= oldest && this.take(sample--, joined)) this.rewrites++
    for (sample = Math.max(this.newest + 1, oldest); sample <= due; sample++) this.take(sample, -1)
    this.newest = due
  }

  /** Samples all particles or, given their number, the newest that were born by then. Returns whether there were any. */
  private take(sample: number, newest: number): boolean {
    const { pool, column } = this
    const motion = pool.motion.floats
    const record = pool.record.floats
    const moment = sample * this.interval - pool.epoch
    const plane = (sample % column.planes) * pool.slots
    let taken = false
    for (let index = newest < 0 ? 0 : Math.max(0, pool.span - newest); index < pool.span; index++) {
      const slot = pool.slotAt(index)
      const at = slot * STRIDE
      if (pool.owner[slot] === FREE) continue
      // Compacting may have closed the holes of some of the newest, so the id decides.
      if (newest >= 0 && (moment < record[at + BIRTH] + 1e-4 || pool.idAt(slot) < pool.born - newest))
        continue
      const ago = pool.now - Math.max(moment, record[at + BIRTH])
      for (let axis = 0; axis < 3; axis++) {
        column.floats[4 * (plane + slot) + axis] = motion[at + axis] - ago * motion[at + VELOCITY + axis]
      }
      taken = true
    }
    return taken
  }
}
