import type { DataBuffer } from '../../../render/particles/data-buffer.js'
import type { FieldBounds } from '../../../render/particles/field-bounds.js'
import { FREE } from '../../../simulation/pool/owner.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import type { TrailHistory } from './history.js'

/** Uploads the planes of a trail's history that have changed, and keeps a box round each for the field's bounds. */
export class TrailUpload {
  /** `kitSamples` is the newest sample's age, how many there are, and the newest's plane. `kitHistorySize` is the slots and the planes. */
  readonly uniforms: { kitHistory: DataBuffer; kitSamples: number[]; kitHistorySize: number[] }
  private boxes = new Float64Array()
  private history?: TrailHistory
  private newest = 0
  private edition = 0

  constructor(kitHistory: DataBuffer) {
    this.uniforms = { kitHistory, kitSamples: [0.5, 0, 0], kitHistorySize: [0, 0] }
  }

  update(pool: Pool, history: TrailHistory, bounds: FieldBounds): void {
    const { kitHistory, kitSamples, kitHistorySize } = this.uniforms
    const { planes, first, newest, interval } = history
    const edition = pool.revision + history.rewrites
    const emptied = kitHistory.resize(pool.slots * planes)
    if (history !== this.history) this.boxes = new Float64Array(6 * planes)
    const current = !emptied && history === this.history && edition === this.edition ? this.newest : -1
    this.history = history
    this.edition = edition
    this.newest = newest
    for (let sample = newest; sample > newest - planes && sample >= first; sample--) {
      const plane = sample % planes
      if (sample > current) {
        this.measure(pool, history, sample)
        kitHistory.write(plane * pool.slots, pool.slots, history.column.floats, plane * pool.slots)
      }
      bounds.include(this.boxes, 6 * plane)
    }
    // A young trail's end is traced back along the velocity, by one sample at most.
    bounds.padding += bounds.extent[6] * interval
    kitSamples[0] = Math.max(0, pool.epoch + pool.now - newest * interval)
    kitSamples[1] = Math.min(planes, newest - first + 1)
    kitSamples[2] = newest % planes
    kitHistorySize[0] = pool.slots
    kitHistorySize[1] = planes
  }

  dispose(): void {
    this.uniforms.kitHistory.dispose()
  }

  private measure(pool: Pool, { column: { floats }, planes, interval }: TrailHistory, sample: number): void {
    const { boxes } = this
    const { birth } = pool.columns
    const plane = sample % planes
    const box = 6 * plane
    const moment = sample * interval - pool.epoch
    boxes.fill(Infinity, box, box + 3).fill(-Infinity, box + 3, box + 6)
    for (let slot = 0; slot < pool.slots; slot++) {
      if (pool.owner[slot] === FREE || birth[slot] >= moment) continue
      for (let axis = 0; axis < 3; axis++) {
        const value = floats[4 * (plane * pool.slots + slot) + axis]
        if (value < boxes[box + axis]) boxes[box + axis] = value
        if (value > boxes[box + 3 + axis]) boxes[box + 3 + axis] = value
      }
    }
  }
}
