import { random } from '../../../math/random.js'
import type { Flow, RateCurve, Run } from '../../../simulation/birth/over-duration.js'
import { blendChannel, endsOf } from '../../../values/between.js'
import { sampleCurve, type CurveValue } from '../../../values/curves.js'

/**
 * A run is evenly spaced, so under a slope each birth is a run of its own, at its exact time. Above this many births a
 * second they go in blocks, exact at both ends. The blocks depend on the births' numbers, never on the frames.
 */
const MAX_RUNS = 1000
/** In births: one that rounding leaves just short of a key still comes by that key. */
const SLACK = 1e-9
const BLEND = /* @__PURE__ */ blendChannel('overDuration.rate')

type Pair = [number, number]

/** A stretch of the duration over which the curve is straight. Each pair is for a blend of 0 and of 1. */
interface Piece {
  start: number
  length: number
  first: Pair
  last: Pair
  /** The area under the curve up to its start and up to its end, in seconds at the full rate. */
  before: Pair
  after: Pair
}

function cut(curve: CurveValue, period: number): Piece[] {
  const ends = endsOf(curve)
  const cuts = [...new Set([0, 1, ...ends.flat().map(([t]) => t)])].sort((a, b) => a - b)
  let after: Pair = [0, 0]
  return cuts.slice(1).map((to, i) => {
    const from = cuts[i]
    const first = ends.map((keys) => sampleCurve(keys, from)) as Pair
    // Two keys at one t are a step, and this piece ends on the earlier.
    const last = ends.map((keys) => keys.find(([t]) => t === to)?.[1] ?? sampleCurve(keys, to)) as Pair
    const length = (to - from) * period
    const before = after
    after = before.map((area, end) => area + (length * (first[end] + last[end])) / 2) as Pair
    return { start: from * period, length, first, last, before, after }
  })
}

/** A rate under a curve that repeats each `period`, summed and inverted in closed form. */
export class SummedRate implements RateCurve {
  readonly peak: number
  private readonly pieces: Piece[]
  /** Of the source in hand. */
  private blend = 0.5

  constructor(
    curve: CurveValue,
    private readonly period: number,
  ) {
    this.pieces = cut(curve, period)
    this.peak = Math.max(...this.pieces.flatMap(({ first, last }) => [...first, ...last]))
  }

  phaseAt({ phase, rate, anchor, key }: Flow, time: number): number {
    this.blend = random(key, BLEND)
    return phase + rate * (this.areaAt(time) - this.areaAt(anchor))
  }

  findRun(flow: Flow, until: number, run: Run): void {
    const { pieces, period } = this
    const { rate } = flow
    run.count = 0
    // The phase that the source would have had at time 0, had it always had this rate.
    const origin = this.phaseAt(flow, 0)
    const perLap = rate * this.mix(pieces[pieces.length - 1].after)
    if (!(perLap > 0)) return
    const lap = Math.ceil((run.first - origin - SLACK) / perLap) - 1
    const lapPhase = origin + lap * perLap
    let index = 0
    while (index < pieces.length - 1 && lapPhase + rate * this.mix(pieces[index].after) + SLACK < run.first)
      index++
    const piece = pieces[index]
    const phase = lapPhase + rate * this.mix(piece.before)

    let low = Math.min(run.first, Math.floor(phase + SLACK) + 1)
    let high = Math.max(run.first, Math.floor(lapPhase + rate * this.mix(piece.after) + SLACK))
    if (this.mix(piece.first) !== this.mix(piece.last)) {
      const size = Math.ceil((rate * this.peak) / MAX_RUNS)
      const block = run.first - (run.first % size)
      low = Math.max(low, block)
      high = Math.min(high, block + size - 1)
    }
    const early = this.timeIn(piece, (low - phase) / rate)
    const late = this.timeIn(piece, (high - phase) / rate)
    const start = lap * period + piece.start + early
    if (start > until) return
    run.interval = high > low ? (late - early) / (high - low) : 0
    run.time = start + (run.first - low) * run.interval
    const due = run.interval > 0 ? low + Math.floor((until - start) / run.interval) : high
    run.count = Math.max(0, Math.min(high, due) - run.first + 1)
  }

  private mix(pair: Pair): number {
    return pair[0] + (pair[1] - pair[0]) * this.blend
  }

  private areaAt(time: number): number {
    const { pieces, period } = this
    const lap = Math.floor(time / period)
    const within = time - lap * period
    let index = pieces.length - 1
    while (index > 0 && pieces[index].start > within) index--
    const { start, length, first, last, before } = pieces[index]
    const into = within - start
    const mean = this.mix(first) + ((this.mix(last) - this.mix(first)) * into) / (2 * length)
    return lap * this.mix(pieces[pieces.length - 1].after) + this.mix(before) + mean * into
  }

  /** The seconds into a piece by which it has this area: the root of a quadratic, in the form that holds with no slope. */
  private timeIn({ first, last, length }: Piece, area: number): number {
    const level = this.mix(first)
    const reached = Math.sqrt(Math.max(0, level * level + (2 * area * (this.mix(last) - level)) / length))
    return area > 0 ? Math.min(length, (2 * area) / (level + reached)) : 0
  }
}
