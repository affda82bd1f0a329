import { MOST_SELF_SIZED } from '../../config/limits.js'
import type { Pool } from './pool.js'

/** Slots for each particle of capacity. The spare ones hold the holes, so that compacting is rare. */
const SLACK = 1.15
const MOST_SELF_SIZED_SLOTS = 1.3 * MOST_SELF_SIZED
/** A guess at what a steady rate will need is trusted up to this many slots. */
const LARGEST_GUESS = 4096

export function fitCapacity(pool: Pool, capacity: number): void {
  pool.compact(Math.ceil(SLACK * Math.max(capacity, pool.held, 1)))
}

/** Makes the next `count` appends possible. A pool with no `capacity` grows, unless it is mostly holes. */
export function reserve(pool: Pool, count: number, capacity: number | undefined, guess: number): void {
  if (pool.span + count <= pool.slots) return
  const needed = pool.held + count
  const enough =
    capacity === undefined ? 2 * needed <= pool.slots || pool.slots >= MOST_SELF_SIZED_SLOTS : true
  if (enough && needed <= pool.slots) return pool.compact()
  const grown = Math.max(SLACK * needed, 1.5 * pool.slots, Math.min(guess, LARGEST_GUESS), 32)
  pool.compact(Math.ceil(Math.max(needed, Math.min(grown, MOST_SELF_SIZED_SLOTS))))
}
