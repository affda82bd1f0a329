import type { Patch } from '../../store/tunable.js'

/** A list of vectors or colours, which may be written as numbers in threes. */
function itemsOf(list: unknown): unknown[] {
  const all = Array.from(list as ArrayLike<unknown>)
  if (typeof all[0] !== 'number') return all
  return Array.from({ length: all.length / 3 }, (_, i) => all.slice(3 * i, 3 * i + 3))
}

/** Keeps a `points` shape's colours and directions as many as its positions, by repeating or dropping the last. */
export function withMatchingLists(shape: Patch): Patch {
  if (shape.type !== 'points') return shape
  const { length } = itemsOf(shape.positions)
  const matched = { ...shape }
  for (const key of ['colors', 'directions'].filter((each) => shape[each])) {
    const items = itemsOf(shape[key])
    const shared = key === 'directions' && items.length === 1
    if (items.length !== length && !shared)
      matched[key] = Array.from({ length }, (_, i) => items[i] ?? items.at(-1))
  }
  return matched
}
