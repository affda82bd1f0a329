import { channelNamed } from '../math/random.js'

/** Two values, of which each particle has its own fixed blend. */
export interface Between<Value> {
  readonly between: readonly [Value, Value]
}

/** One value for all particles, or two to blend. */
export type OrBetween<Value> = Value | Between<Value>

export const OR_BETWEEN = '; or { between: [a, b] } with two of those'

export const isBetween = (value: unknown): value is Between<unknown> =>
  typeof value === 'object' && value !== null && 'between' in value

/** The value at a blend of 0, and at a blend of 1. */
export const endsOf = <Value>(value: OrBetween<Value>): readonly [Value, Value] =>
  isBetween(value) ? (value as Between<Value>).between : [value, value]

export function mapEnds<From, To>(value: OrBetween<From>, map: (end: From) => To): OrBetween<To> {
  const [from, to] = endsOf(value)
  return isBetween(value) ? { between: [map(from), map(to)] } : map(from)
}

/** What `read` makes of a value or of both its ends, or undefined if it refuses any. */
export function readOrBetween<Value>(
  value: unknown,
  read: (end: unknown) => Value | undefined,
): OrBetween<Value> | undefined {
  if (!isBetween(value)) return read(value)
  const { between, ...rest } = value
  if (!Array.isArray(between) || between.length !== 2 || Object.keys(rest).length > 0) return undefined
  const [from, to] = [read(between[0]), read(between[1])]
  return from === undefined || to === undefined ? undefined : { between: [from, to] }
}

/**
 * The random channel of a curve's blend: a particle's is `random(key, channel)`. For one of a look's `curves`, `name`
 * is its name there and `part` its place in the four. Each has its own, so that x and z, say, vary apart.
 */
export const blendChannel = (name: string, part = 0): number => channelNamed(name) + part
