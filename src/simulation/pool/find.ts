import type { Pool } from './pool.js'

/** The slot of the living particle with this id, or −1. Ids rise from the tail, holes included. */
export function findSlot(pool: Pool, id: number): number {
  let low = 0
  for (let high = pool.span; low < high;) {
    const middle = (low + high) >> 1
    if (pool.idAt(pool.slotAt(middle)) < id) low = middle + 1
    else high = middle
  }
  const slot = pool.slotAt(low)
  return low < pool.span && pool.idAt(slot) === id && pool.lives(slot) ? slot : -1
}
