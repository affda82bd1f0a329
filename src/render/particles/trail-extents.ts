import { BIRTH, STRIDE } from '../../simulation/pool/layout.js'
import type { Pool } from '../../simulation/pool/pool.js'
import { FREE } from '../../simulation/pool/ring.js'
import type { TrailHistory } from '../../features/look/trail/history.js'

/** Follows a trail's history: which of its planes have changed, and the box round each. */
export class TrailExtents {
  /** How many of the newest samples the last `measure` found changed. */
  changed = 0
  private boxes = new Float64Array()
  private trail?: TrailHistory
  private newest = 0
  private edition = 0

  /** Widens `extent` to take in the history. */
  measure(pool: Pool, trail: TrailHistory, extent: Float64Array): void {
    const { planes, floats: history } = trail.column
    const record = pool.record.floats
    const edition = pool.revision + trail.rewrites
    if (trail !== this.trail) this.boxes = new Float64Array(6 * planes)
    const same = trail === this.trail && edition === this.edition
    this.changed = same ? Math.min(planes, trail.newest - this.newest) : planes
    this.trail = trail
    this.edition = edition
    this.newest = trail.newest
    const { boxes } = this
    for (let sample = trail.newest; sample > trail.newest - planes && sample >= trail.first; sample--) {
      const plane = sample % planes
      const box = 6 * plane
      if (sample > trail.newest - this.changed) {
        const moment = sample * trail.interval - pool.epoch
        boxes.fill(Infinity, box, box + 3).fill(-Infinity, box + 3, box + 6)
        for (let slot = 0; slot < pool.slots; slot++) {
          if (pool.owner[slot] === FREE || record[slot * STRIDE + BIRTH] >= moment) continue
          for (let axis = 0; axis < 3; axis++) {
            const value = history[4 * (plane * pool.slots + slot) + axis]
            if (value < boxes[box + axis]) boxes[box + axis] = value
            if (value > boxes[box + 3 + axis]) boxes[box + 3 + axis] = value
          }
        }
      }
      for (let axis = 0; axis < 3; axis++) {
        extent[axis] = Math.min(extent[axis], boxes[box + axis])
        extent[3 + axis] = Math.max(extent[3 + axis], boxes[box + 3 + axis])
      }
    }
  }
}
