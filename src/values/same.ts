import { LARGE } from './leaf.js'
import { isRef } from './live.js'

/** A ref, or a uniform's `{ value }`: what it holds is changed in place. */
const isHolder = (value: object): boolean => isRef(value) || 'value' in value

const isData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype && !isHolder(value))

/** Large lists that have been found equal share a token. `keepSame` keeps the older, so the two meet again at each change. */
const tokens = /* @__PURE__ */ new WeakMap<unknown[], object>()

function sameLists(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false
  const token = a.length > LARGE && (tokens.get(a) ?? {})
  if (token && token === tokens.get(b)) return true
  if (!a.every((item, i) => same(item, b[i]))) return false
  if (token) tokens.set(a, token).set(b, token)
  return true
}

/** Plain data is compared by value; functions, refs, uniforms, typed arrays and three objects by identity. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b)) return sameLists(a, b)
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
    const before = previous[key]
    if (before === next[key]) continue
    if (same(before, next[key])) kept[key] = before
    else changed = true
  }
  return changed ? kept : previous
}
