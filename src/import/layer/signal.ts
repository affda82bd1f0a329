import { sampleCurve, type Keys } from '../../values/curves.js'
import type { Vec2 } from '../../values/numbers.js'

/** A function of t from 0 to 1, as closely spaced keys. */
export type Line = Keys<number>

/**
 * A number that may vary over time and from one particle to the next: each has its own fixed blend of two lines.
 * Both formats' constants, ranges and curves are read into this, worked on, and only then cut down to a few keys.
 */
export type Signal = readonly [Line, Line]

/** The width of a step, in t. */
export const STEP = 0.001
const SAMPLES = 12

export const steady = (line: Line): Signal => [line, line]
export const fixed = (from: number, to = from): Signal =>
  from === to ? steady([[0, from]]) : [[[0, from]], [[0, to]]]
export const ONE = fixed(1)
export const ZERO = fixed(0)

export const bezier = (a: number, b: number, c: number, d: number, s: number): number =>
  (1 - s) ** 3 * a + 3 * s * (1 - s) * ((1 - s) * b + s * c) + s ** 3 * d

/** Samples a function that is smooth between its corners. */
export function trace(at: (t: number) => number, corners: readonly number[]): Line {
  const ends = [...new Set([0, ...corners.filter((t) => t > 0 && t < 1), 1])].sort((a, b) => a - b)
  const times = ends.flatMap((t, i) => {
    const width = (ends[i + 1] ?? t) - t
    const count = width > 4 * STEP ? Math.max(ends.length > 64 ? 1 : SAMPLES, Math.ceil(48 * width)) : 1
    return Array.from({ length: count }, (_, k) => t + (width * k) / count)
  })
  return times.map((t) => [t, Math.max(-1e9, Math.min(1e9, at(t) || 0))])
}

function extreme(signal: Signal, sign: number): number {
  let found = -Infinity
  for (const line of signal) for (let i = 0; i < line.length; i++) found = Math.max(found, sign * line[i][1])
  return sign * found
}

export const least = (signal: Signal): number => extreme(signal, -1)
export const most = (signal: Signal): number => extreme(signal, 1)
/** The largest magnitude. */
export const peak = (signal: Signal): number => Math.max(most(signal), -least(signal))
export const isZero = (signal: Signal): boolean => peak(signal) < 1e-6

/** Whether it changes with time. */
export function varies(signal: Signal): boolean {
  const margin = 1e-4 * peak(signal)
  return signal.some((line) => line.some(([, value]) => Math.abs(value - line[0][1]) > margin))
}

const GRID = /* @__PURE__ */ Array.from({ length: 33 }, (_, i) => i / 32)

/** Merges a line's times into a rising list. */
function withTimesOf(times: readonly number[], line: Line): number[] {
  const merged: number[] = []
  for (let i = 0, k = 0; i < times.length || k < line.length;) {
    const t = k === line.length || times[i] <= line[k][0] ? times[i++] : line[k++][0]
    if (t !== merged[merged.length - 1]) merged.push(t)
  }
  return merged
}

/** The times of all the lines' keys, and enough between them to follow a product of the lines. */
export function timesOf(lines: readonly Line[]): number[] {
  const curved = lines.filter((line) => line.length > 1)
  if (curved.length === 0) return [0]
  return curved.reduce(withTimesOf, GRID)
}

/** A line's values at rising times, in one pass. */
export function valuesAt(line: Line, at: readonly number[]): number[] {
  let next = 0
  return at.map((t) => {
    while (next < line.length && line[next][0] <= t) next++
    if (next === 0 || next === line.length) return line[Math.max(0, next - 1)][1]
    const before = line[next - 1]
    const after = line[next]
    return before[1] + ((after[1] - before[1]) * (t - before[0])) / (after[0] - before[0])
  })
}

/** A function of some signals, at each time and at each end of the blend. */
export function combine(signals: readonly Signal[], law: (...values: number[]) => number): Signal {
  const end = (side: number): Line => {
    const lines = signals.map((signal) => signal[side])
    if (lines.every((line) => line.length === 1)) return [[0, law(...lines.map((line) => line[0][1]))]]
    const at = timesOf(lines)
    const values = lines.map((line) => valuesAt(line, at))
    const now = lines.map(() => 0)
    return at.map((t, i) => {
      for (let k = 0; k < now.length; k++) now[k] = values[k][i]
      return [t, law(...now)]
    })
  }
  return signals.every(([a, b]) => a === b) ? steady(end(0)) : [end(0), end(1)]
}

export const times = (...factors: (Signal | number)[]): Signal =>
  combine(
    factors.map((each) => (typeof each === 'number' ? fixed(each) : each)),
    (...values) => values.reduce((product, value) => product * value),
  )

export const plus = (...terms: Signal[]): Signal =>
  combine(terms, (...values) => values.reduce((sum, value) => sum + value))

export const clamped = (signal: Signal, min: number, max = Infinity): Signal =>
  combine([signal], (value) => Math.max(min, Math.min(max, value)))

export const alike = (a: Signal, b: Signal): boolean =>
  a === b || peak(combine([a, b], (x, y) => x - y)) <= 1e-3 * Math.max(peak(a), peak(b))

/** Whether it differs from one particle to the next. */
export const isRandom = ([a, b]: Signal): boolean => a !== b && !alike(steady(a), steady(b))

/** What the average particle has. */
export const middle = ([a, b]: Signal): Signal => combine([steady(a), steady(b)], (x, y) => (x + y) / 2)

/** What it is at one time. */
export const frozen = ([a, b]: Signal, t: number): Signal => fixed(sampleCurve(a, t), sampleCurve(b, t))

function meanOf(line: Line): number {
  let sum = line[0][0] * line[0][1] + (1 - line.at(-1)![0]) * line.at(-1)![1]
  for (let i = 1; i < line.length; i++)
    sum += ((line[i][0] - line[i - 1][0]) * (line[i][1] + line[i - 1][1])) / 2
  return sum
}

/** Each end's mean over time. */
export const meanEnds = ([a, b]: Signal): Vec2 => [meanOf(a), meanOf(b)]
export const mean = (signal: Signal): number => (meanOf(signal[0]) + meanOf(signal[1])) / 2

/** A signal as a range that each particle draws from, times one curve of 0 to 1. */
export interface Factors {
  ends: Vec2
  curve?: Signal
  /** False where the two lines differ in shape, or change sign. */
  exact: boolean
}

export function factor(signal: Signal): Factors {
  if (!varies(signal)) return { ends: meanEnds(signal), exact: true }
  const shape = combine([steady(signal[0]), steady(signal[1])], (a, b) => Math.abs(a) + Math.abs(b))
  const curve = times(shape, 1 / peak(shape))
  const [from, to] = meanEnds(signal).map((each) => each / mean(curve))
  const error = peak(combine([times(curve, fixed(from, to)), signal], (a, b) => a - b))
  return { ends: [from, to], curve, exact: error <= 0.02 * peak(signal) }
}

/** A gradient's keys as a line: sorted, within 0 to 1, and no two at one time. */
export function inOrder(keys: Line): Line {
  const line = keys
    .map(([t, value]): [number, number] => [Math.max(0, Math.min(1, t)), value])
    .sort(([a], [b]) => a - b)
  for (let i = 1; i < line.length; i++) line[i][0] = Math.max(line[i][0], line[i - 1][0] + STEP / 4)
  return line.filter(([t]) => t <= 1)
}

/** The signal from `from` to `to` of its time, as 0 to 1. */
export function windowOf([a, b]: Signal, from: number, to: number): Signal {
  const part = (line: Line): Line =>
    line.length < 2
      ? line
      : trace(
          (t) => sampleCurve(line, from + t * (to - from)),
          line.map(([t]) => (t - from) / (to - from)),
        )
  return a === b ? steady(part(a)) : [part(a), part(b)]
}
