// Signals as a config writes them: ranges, and curves of few keys.
import type { OrBetween } from '../../values/between.js'
import { MAX_KEYS, type Curve } from '../../values/curves.js'
import type { Range } from '../../values/numbers.js'
import { alike, isRandom, meanEnds, ONE, peak, type Line, type Signal } from './signal.js'

/** How far a curve may stray from its source, as a share of its largest value. */
const TOLERANCE = 0.01

export const short = (value: number, digits = 5): number =>
  Number.isInteger(value)
    ? value + 0
    : Number(Number(value.toPrecision(digits)).toFixed(Math.abs(value) < 1e-3 ? 6 : 5)) + 0

export function rangeOf([a, b]: readonly number[]): Range {
  return short(a) === short(b) ? a : [Math.min(a, b), Math.max(a, b)]
}

/** The range of a signal's mean over time. */
export const meanRange = (signal: Signal): Range => rangeOf(meanEnds(signal))

/**
 * The indices of the keys to keep, by Douglas and Peucker's method. `error` is how far key `i` lies from the straight
 * line between two others, where 1 is the most allowed. If that takes more than `MAX_KEYS`, more is allowed throughout.
 */
export function keptKeys(
  count: number,
  error: (from: number, to: number, i: number) => number,
  allowed = 1,
): number[] {
  const kept = [...new Set([0, count - 1])]
  for (let at = 0; at + 1 < kept.length;) {
    if (kept.length > MAX_KEYS) return keptKeys(count, error, 2 * allowed)
    let [worst, largest] = [-1, allowed]
    for (let i = kept[at] + 1; i < kept[at + 1]; i++) {
      const own = error(kept[at], kept[at + 1], i)
      if (own > largest) [worst, largest] = [i, own]
    }
    if (worst < 0) at++
    else kept.splice(at + 1, 0, worst)
  }
  return kept
}

/** Keys that are evenly spaced are written as their values alone. */
export function listed<Value>(keys: [number, Value][]): Value[] | [number, Value][] {
  const even = keys.every(([t], i) => Math.abs(t - i / Math.max(1, keys.length - 1)) < 1e-4)
  return even
    ? keys.map(([, value]) => value)
    : keys.map(([t, value]): [number, Value] => [Number(t.toFixed(4)), value])
}

function reduce(line: Line, tolerance: number): Curve {
  const kept = keptKeys(line.length, (from, to, i) => {
    const [[t0, a], [t1, b], [t, value]] = [line[from], line[to], line[i]]
    return Math.abs(a + ((b - a) * (t - t0)) / (t1 - t0) - value) / tolerance
  })
  const places = Math.max(0, Math.min(6, 1 - Math.floor(Math.log10(tolerance))))
  const keys = kept.map((i): [number, number] => [line[i][0], Number(line[i][1].toFixed(places)) + 0])
  return keys.every(([, value]) => value === keys[0][1]) ? [keys[0][1]] : listed(keys)
}

/** `tolerance` is in the signal's own units. */
export function curveOf(signal: Signal, tolerance = TOLERANCE * peak(signal) || 1): OrBetween<Curve> {
  const from = reduce(signal[0], tolerance)
  return isRandom(signal) ? { between: [from, reduce(signal[1], tolerance)] } : from
}

/** A curve that multiplies something; none where it would change nothing. */
export const multiplierOf = (signal: Signal | undefined, tolerance?: number): OrBetween<Curve> | undefined =>
  signal && !alike(signal, ONE) ? curveOf(signal, tolerance) : undefined
