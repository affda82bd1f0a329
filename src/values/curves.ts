import { leaf, readEach, type Leaf } from './leaf.js'
import { readNumber } from './numbers.js'

/** Evenly spaced values (`[0, 1, 0]`), or `[t, value]` keys with t rising from 0 to 1. */
export type Curve = readonly number[] | readonly (readonly [t: number, value: number])[]
export type Keys<Value> = [t: number, value: Value][]

export const MAX_KEYS = 256

export function readKeys<Value>(
  value: unknown,
  read: (item: unknown) => Value | undefined,
): Keys<Value> | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > MAX_KEYS) return undefined
  const keyed = Array.isArray(value[0]) && value[0].length === 2
  let previous = 0
  return readEach(value, (item, index): [number, Value] | undefined => {
    const key = keyed ? item : [index / Math.max(1, value.length - 1), item]
    if (!Array.isArray(key) || key.length !== 2) return undefined
    const t = readNumber(key[0], { min: previous, max: 1 })
    const output = read(key[1])
    return t === undefined || output === undefined ? undefined : [(previous = t), output]
  })
}

export function curve(): Leaf<Curve | null, Keys<number> | null> {
  return leaf(
    { kind: 'curve', min: 0 },
    `is not a curve: 1 to ${MAX_KEYS} values of 0 or more, or [t, value] keys with t rising from 0 to 1`,
    (value) => (value === null ? null : readKeys(value, (item) => readNumber(item, { min: 0 }))),
  )
}

/** Straight lines between the keys, level before the first and after the last. */
export function sampleCurve(keys: Keys<number>, t: number): number {
  let next = 0
  while (next < keys.length && keys[next][0] <= t) next++
  if (next === 0) return keys[0][1]
  const before = keys[next - 1]
  if (next === keys.length) return before[1]
  const after = keys[next]
  return before[1] + ((after[1] - before[1]) * (t - before[0])) / (after[0] - before[0])
}
