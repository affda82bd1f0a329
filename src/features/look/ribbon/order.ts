import { hash } from '../../../math/random.js'
import { FREE, NOBODY } from '../../../simulation/pool/owner.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { STRIP } from './strips.js'

/** Which particles are joined. */
export interface Joined {
  /** The greatest age, in seconds. */
  readonly length: number
  /** Whether those of an emitter that has gone are. */
  readonly outlive: boolean
}

/** Sorts a pool's particles by strip, and each strip from tail to head, at a cost that goes with their number. */
export class StripOrder {
  /** The particles' slots. The first `strips` of `ends` say where in them each strip ends. */
  slots = new Int32Array()
  ends = new Int32Array()
  strips = 0
  /** A hash table of the strips: each bucket's strip, and how many particles it has or where the next of them goes. */
  private keys = new Int32Array()
  private counts = new Int32Array()
  /** By place in the pool: the particle's bucket, or −1. */
  private buckets = new Int32Array()

  sort(pool: Pool, joined: Joined): void {
    if (this.slots.length !== pool.slots) this.allocate(pool.slots)
    const { slots, ends, counts, buckets } = this
    const numbers = pool.column(STRIP)!.words
    const { birth, member } = pool.columns
    this.strips = 0
    if (pool.span === 0) return
    counts.fill(0)
    for (let index = 0; index < pool.span; index++) {
      const slot = pool.slotAt(index)
      const owner = pool.owner[slot]
      const left = owner === NOBODY && !joined.outlive && numbers[slot] >= 0
      const shown = owner !== FREE && !left && pool.now - birth[slot] <= joined.length
      buckets[index] = shown ? this.count(numbers[slot]) : -1
    }
    for (let bucket = 0, total = 0; bucket < counts.length; bucket++) {
      const count = counts[bucket]
      counts[bucket] = total
      if (count > 0) ends[this.strips++] = total += count
    }
    for (let index = 0; index < pool.span; index++)
      if (buckets[index] >= 0) slots[counts[buckets[index]]++] = pool.slotAt(index)
    for (let strip = 0, start = 0; strip < this.strips; start = ends[strip++])
      this.rank(pool, start, ends[strip], numbers[slots[start]] & 1 ? member! : birth)
  }

  private allocate(slots: number): void {
    this.slots = new Int32Array(slots)
    this.ends = new Int32Array(slots)
    this.buckets = new Int32Array(slots)
    this.keys = new Int32Array(2 ** Math.ceil(Math.log2(1.25 * slots + 1)))
    this.counts = new Int32Array(this.keys.length)
  }

  /** Counts a particle, and returns its strip's bucket. Strips in a row take buckets in a row, so the newer are drawn later. */
  private count(strip: number): number {
    const { keys, counts } = this
    const mask = keys.length - 1
    let bucket = (strip >> 1) & mask
    while (counts[bucket] > 0 && keys[bucket] !== strip) bucket = (bucket + (hash(strip) | 1)) & mask
    keys[bucket] = strip
    counts[bucket]++
    return bucket
  }

  /**
   * The pool's order is that of birth, but for the kinds of birth within one step and for members that were replaced.
   * Those call for Shell's sort, which needs no memory. Equal ranks keep the order of their ids.
   */
  private rank(pool: Pool, start: number, end: number, ranks: Float32Array | Int32Array): void {
    const { slots } = this
    const { id } = pool.columns
    let sorted = start + 1
    while (sorted < end && ranks[slots[sorted - 1]] <= ranks[slots[sorted]]) sorted++
    for (let gap = end - start; sorted < end && gap > 1;) {
      gap = Math.max(1, Math.floor(gap / 2.25))
      for (let i = start + gap; i < end; i++) {
        const slot = slots[i]
        let to = i
        for (; to - gap >= start; to -= gap) {
          const other = slots[to - gap]
          if ((ranks[other] - ranks[slot] || (id[other] - id[slot]) | 0) <= 0) break
          slots[to] = other
        }
        slots[to] = slot
      }
    }
  }
}
