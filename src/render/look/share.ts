/** One holder's claim on something shared. */
export interface Share<Value> {
  readonly value: Value
  /** Call it once. The value is disposed of when its last holder does. */
  dispose(): void
}

/** Makes a cache that keeps each value for as long as anyone holds it. */
export function createShares<Key, Value extends { dispose(): void }>(): (
  key: Key,
  make: () => Value,
) => Share<Value> {
  const entries = new Map<Key, { value: Value; holders: number }>()
  return (key, make) => {
    const entry = entries.get(key) ?? { value: make(), holders: 0 }
    entries.set(key, entry)
    entry.holders++
    return {
      value: entry.value,
      dispose() {
        if (--entry.holders > 0) return
        entries.delete(key)
        entry.value.dispose()
      },
    }
  }
}
