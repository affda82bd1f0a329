import { isRef } from './live.js'

/** A ref, or a uniform's `{ value }`: what it holds is changed in place. */
const isHolder = (value: object): boolean => isRef(value) || 'value' in value

const isData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype && !isHolder(value))

/** Plain data is compared by value; functions, refs, uniforms, typed arrays and three objects by identity. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => same(item, b[i]))
  if (!isData(a) || !isData(b)) return false
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]))
}

/** `next`, sharing with `previous` each value that is the same, so that `!==` tells what changed. */
export function keepSame<Values extends object>(previous: Values | undefined, next: Values): Values {
  if (!previous) return next
  const kept = { ...next }
  let changed = Object.keys(previous).length !== Object.keys(next).length
  for (const key in next) {
    if (same(previous[key], next[key])) kept[key] = previous[key]
    else changed = true
  }
  return changed ? kept : previous
}
