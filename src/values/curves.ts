import { random } from '../math/random.js'
import { OR_BETWEEN, readOrBetween, type OrBetween } from './between.js'
import { leaf, readEach, type Leaf } from './leaf.js'
import { readNumber, type Limits } from './numbers.js'

/** Evenly spaced values (`[0, 1, 0]`), or `[t, value]` keys with t rising from 0 to 1. */
export type Curve = readonly number[] | readonly (readonly [t: number, value: number])[]
export type Keys<Value> = [t: number, value: Value][]

/** A curve in normal form. */
export type CurveValue = OrBetween<Keys<number>>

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

/** Pass `{}` for one that may go below 0. */
export function curve(limits: Limits = { min: 0 }): Leaf<OrBetween<Curve> | null, CurveValue | null> {
  const { min, max } = limits
  const values =
    max !== undefined ? `values from ${min} to ${max}` : min === 0 ? 'values of 0 or more' : 'numbers'
  const readCurve = (value: unknown): Keys<number> | undefined =>
    readKeys(value, (item) => readNumber(item, limits))
  return leaf(
    { kind: 'curve', ...limits },
    `is not a curve: 1 to ${MAX_KEYS} ${values}, or [t, value] keys with t rising from 0 to 1${OR_BETWEEN}`,
    (value) => (value === null ? null : readOrBetween(value, readCurve)),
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

/** A curve's value for the particle with this key, as shaders have it. `channel` is the curve's `blendChannel`. */
export function curveAt(curve: CurveValue, t: number, key: number, channel: number): number {
  if (Array.isArray(curve)) return sampleCurve(curve, t)
  const from = sampleCurve(curve.between[0], t)
  return from + (sampleCurve(curve.between[1], t) - from) * random(key, channel)
}
