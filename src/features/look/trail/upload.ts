import type { DataBuffer } from '../../../render/particles/data-buffer.js'
import type { FieldBounds } from '../../../render/particles/field-bounds.js'
import { NewSlots } from '../../../render/particles/new-slots.js'
import { FREE } from '../../../simulation/pool/owner.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import type { Ring } from '../../../simulation/pool/ring.js'
import { emptyBox, widenBox } from '../strip/box.js'
import { BIRTH_MARGIN, type TrailHistory } from './history.js'
import { ORIGIN, SAMPLES } from './paths.js'
import { MAX_SEGMENTS } from './sample-times.js'

/** `kitHistory` starts with this many texels, for the samples' times. The living paths follow, and then the ended. */
export const TIMES = MAX_SEGMENTS + 1

const times = /* @__PURE__ */ new Float32Array(4 * TIMES)
const whole = /* @__PURE__ */ new Float64Array(6)

/** Uploads what has changed of a trail's history, and keeps a box round each sample for the field's bounds. */
export class TrailUpload {
  /**
   * `kitTrail` is how many seconds back the trails reach, the present, and the interval. `kitSamples` is how many samples there are,
   * the newest one's place, the number of places, and the pool's slots.
   */
  readonly uniforms: { kitHistory: DataBuffer; kitTrail: number[]; kitSamples: number[] }
  private readonly boxes = new Float64Array(6 * TIMES)
  private readonly born = new NewSlots()
  private readonly died = new NewSlots()
  private history?: TrailHistory
  private taken = 0
  private rewrites = 0

  constructor(kitHistory: DataBuffer) {
    this.uniforms = { kitHistory, kitTrail: [0.5, 0.5, 0.5], kitSamples: [0, 0, 0, 0] }
  }

  update(pool: Pool, history: TrailHistory, bounds: FieldBounds): void {
    const { kitHistory, kitTrail, kitSamples } = this.uniforms
    const { paths, ended } = history
    const { count, newest, taken } = history.times
    const emptied = kitHistory.resize(TIMES + paths.points * (pool.slots + (ended?.slots ?? 0)))
    if (emptied || history !== this.history || history.rewrites !== this.rewrites) this.born.forget()
    const born = this.born.take(pool)
    if (this.born.restarted) this.died.forget()
    this.sendSamples(pool, history, this.born.restarted ? count : Math.min(count, taken - this.taken))
    this.sendNewest(pool, born, TIMES, 1, paths.column.floats)
    if (ended) {
      const start = TIMES + paths.points * pool.slots
      this.sendNewest(ended, this.died.take(ended), start, paths.points, ended.paths.column.floats)
    }
    this.history = history
    this.taken = taken
    this.rewrites = history.rewrites

    history.times.reach(history.context.clock, kitTrail)
    kitTrail[1] = pool.now
    kitTrail[2] = history.settings.length / history.settings.segments
    kitSamples[0] = count
    kitSamples[1] = newest
    kitSamples[2] = paths.points - SAMPLES
    kitSamples[3] = pool.slots
    this.bound(pool, history, born, bounds)
  }

  dispose(): void {
    this.uniforms.kitHistory.dispose()
  }

  /** Sends and measures so many of the newest samples. */
  private sendSamples(pool: Pool, history: TrailHistory, count: number): void {
    if (count === 0) return
    const { kitHistory } = this.uniforms
    const { paths } = history
    const { floats } = paths.column
    const moments = history.times.times
    const { birth } = pool.columns
    for (let place = 0; place < moments.length; place++) times[4 * place] = moments[place] - pool.epoch
    kitHistory.write(0, moments.length, times)
    for (let back = 0; back < count; back++) {
      const place = history.times.place(back)
      const first = (SAMPLES + place) * pool.slots
      kitHistory.write(TIMES + first, pool.slots, floats, first)
      emptyBox(this.boxes, 6 * place)
      for (let slot = 0; slot < pool.slots; slot++)
        if (pool.owner[slot] !== FREE && birth[slot] + BIRTH_MARGIN < times[4 * place])
          widenBox(this.boxes, 6 * place, floats, 4 * (first + slot))
    }
  }

  /** Sends the `count` newest slots of a ring, each so many `texels` of `floats`. */
  private sendNewest(ring: Ring, count: number, start: number, texels: number, floats: Float32Array): void {
    for (let index = ring.span - count; index < ring.span;) {
      const slot = ring.slotAt(index)
      const run = Math.min(ring.span - index, ring.slots - slot)
      this.uniforms.kitHistory.write(start + slot * texels, run * texels, floats, slot * texels)
      index += run
    }
  }

  /** A birthplace goes in the newest sample's box, which lasts for as long as the trail reaches back to it. */
  private bound(pool: Pool, history: TrailHistory, born: number, bounds: FieldBounds): void {
    const { boxes } = this
    const { paths, times, settings } = history
    const oldest = times.times[times.place(times.count - 1)] - pool.epoch - BIRTH_MARGIN
    for (let index = pool.span - born; index < pool.span; index++) {
      const slot = pool.slotAt(index)
      if (pool.owner[slot] !== FREE && pool.columns.birth[slot] >= oldest)
        widenBox(boxes, 6 * times.newest, paths.column.floats, paths.at(slot, ORIGIN))
    }
    emptyBox(whole, 0)
    for (let back = 0; back < times.count; back++) {
      const box = 6 * times.place(back)
      for (let axis = 0; axis < 3; axis++) {
        whole[axis] = Math.min(whole[axis], boxes[box + axis])
        whole[3 + axis] = Math.max(whole[3 + axis], boxes[box + 3 + axis])
      }
    }
    if (times.count > 0) bounds.include(history.fieldPath.bound(whole, settings.inWorld), 0)
  }
}
