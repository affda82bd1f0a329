// Curves over life as a table of straight pieces, which a step can integrate exactly however long it is.
import { endsOf } from './between.js'
import { sampleCurve, type CurveValue } from './curves.js'

/** A life with no end takes no curve: it counts as 1 s long and this many seconds old, which is in the last row. */
export const ENDLESS_AGE = 3
/** Where the last row ends. */
export const LAST_END = 1e9

/** A curve, and the value that stands for it where it is missing or the life has no end. */
export type Channel = readonly [curve: CurveValue | null | undefined, otherwise: number]

/**
 * A row for each stretch of life in which all the curves are straight. Its first four numbers are the shares of life at
 * which it starts and ends, and two unused. Each curve then has four: its values at those two, for each end of its blend.
 */
export function segmentTable(channels: readonly Channel[]): Float32Array {
  const ends = channels.map(([curve, otherwise]) => endsOf<[number, number][]>(curve ?? [[0, otherwise]]))
  const times = ends.flat(2).map(([t]) => Math.fround(t))
  const knots = [...new Set([0, 2, ...times])].sort((a, b) => a - b)
  const rows = knots.slice(1).map((to, i) => {
    const from = knots[i]
    // From two samples within it, since a curve may jump at a key.
    const values = ends.flat().flatMap((keys) => {
      const [early, late] = [0.25, 0.75].map((share) => sampleCurve(keys, from + share * (to - from)))
      return [early - (late - early) / 2, late + (late - early) / 2]
    })
    return [from, to, 0, 0, ...values]
  })
  const last = [2, LAST_END, 0, 0, ...channels.flatMap(([, otherwise]) => Array<number>(4).fill(otherwise))]
  return new Float32Array([...rows.flat(), ...last])
}

/** The least and the greatest value of a curve, with the one that stands for it. */
export function limitsOf([curve, otherwise]: Channel): [number, number] {
  const values = endsOf(curve ?? []).flatMap((keys) => keys.map((key) => key[1]))
  return [Math.min(otherwise, ...values), Math.max(otherwise, ...values)]
}
