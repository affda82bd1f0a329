import type { Drawn } from '../../../simulation/displacement.js'
import type { Module } from '../../../simulation/module.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { FREE } from '../../../simulation/pool/owner.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import type { Column } from '../../../simulation/pool/ring.js'

/**
 * Where each particle was at evenly spaced moments. Sample n is from the field's time n × `interval` and lies in
 * plane n mod `planes` of a column, as x, y, z, 0. It is valid if n ≥ `first` and the particle was born by then.
 */
export class TrailHistory implements Module {
  readonly column: Column
  readonly planes: number
  readonly interval: number
  first: number
  newest: number
  /** Changes when samples that were already taken are moved. */
  rewrites = 0
  private appended: number

  constructor(
    private readonly pool: Pool,
    private readonly drawn: Drawn,
    readonly length: number,
    readonly segments: number,
  ) {
    this.planes = segments + 1
    const attribute: Attribute = { name: 'trail', width: 4, planes: this.planes }
    pool.use([attribute])
    this.column = pool.column(attribute)!
    this.interval = length / segments
    this.appended = pool.appended
    this.newest = Math.floor((pool.epoch + pool.now) / this.interval)
    this.first = this.newest + 1
  }

  /** Takes the samples that fell due in the last step, each traced back from the present to its own moment. */
  afterStep(): void {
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

  teleported(slot: number, offset: Float64Array): void {
    const { floats } = this.column
    for (let at = 4 * slot; at < floats.length; at += 4 * this.pool.slots)
      for (let axis = 0; axis < 3; axis++) floats[at + axis] += offset[axis]
    this.rewrites++
  }

  reset(): void {
    this.newest = 0
    this.first = 1
  }

  save(): () => void {
    const { newest } = this
    return () => void (this.newest = newest)
  }

  dispose(): void {
    this.pool.drop([this.column.attribute])
  }

  /** Samples all particles or, given their number, the newest that were born by then. Returns whether there were any. */
  private take(sample: number, newest: number): boolean {
    const { pool, drawn } = this
    const { floats } = this.column
    const { x, y, z, vx, vy, vz, birth } = pool.columns
    const moment = sample * this.interval - pool.epoch
    const plane = (sample % this.planes) * pool.slots
    let taken = false
    for (let index = newest < 0 ? 0 : Math.max(0, pool.span - newest); index < pool.span; index++) {
      const slot = pool.slotAt(index)
      if (pool.owner[slot] === FREE) continue
      // Compacting may have closed the holes of some of the newest, so the id decides.
      if (newest >= 0 && (moment < birth[slot] + 1e-4 || pool.idAt(slot) < pool.born - newest)) continue
      const ago = pool.now - Math.max(moment, birth[slot])
      const at = 4 * (plane + slot)
      floats[at] = x[slot] - ago * vx[slot]
      floats[at + 1] = y[slot] - ago * vy[slot]
      floats[at + 2] = z[slot] - ago * vz[slot]
      taken = true
      if (drawn.displacements.length === 0) continue
      drawn.ago = ago
      const state = drawn.earlier(slot)
      for (let axis = 0; axis < 3; axis++) floats[at + axis] = state[axis]
    }
    return taken
  }
}
