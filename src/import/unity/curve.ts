// Unity's AnimationCurve.
import { MAX_KEYS } from '../../values/curves.js'
import { bezier, STEP, trace, type Line } from '../layer/signal.js'
import type { Fields } from './fields.js'

interface Key {
  time: number
  value: number
  inSlope: number
  outSlope: number
  inWeight: number
  outWeight: number
}

const THIRD = 1 / 3
/** What a curve does before its first key (`m_PreInfinity`) and after its last (`m_PostInfinity`). */
const [PING_PONG, LOOP, CLAMP] = [0, 1, 2]

function readKey(key: Fields): Key {
  const weighted = key.number('weightedMode')
  return {
    time: key.number('time'),
    value: key.number('value'),
    inSlope: key.get('inSlope').value(),
    outSlope: key.get('outSlope').value(),
    inWeight: weighted & 1 ? key.number('inWeight', THIRD) : THIRD,
    outWeight: weighted & 2 ? key.number('outWeight', THIRD) : THIRD,
  }
}

/** Level beyond the keys. */
function valueAt(keys: readonly Key[], t: number): number {
  const next = keys.findIndex(({ time }) => time > t)
  if (next <= 0) return keys.at(next)!.value
  const [a, b] = [keys[next - 1], keys[next]]
  if (!Number.isFinite(a.outSlope + b.inSlope)) return a.value
  const width = b.time - a.time
  const share = (t - a.time) / width
  let s = share
  // Weighted handles bend time too, so the place along the Bézier is found by bisection.
  if (a.outWeight !== THIRD || b.inWeight !== THIRD)
    for (let step = (s = 0.5) / 2; step > 1e-6; step /= 2)
      s += bezier(0, a.outWeight, 1 - b.inWeight, 1, s) < share ? step : -step
  const [leaving, arriving] = [a.outSlope * a.outWeight * width, b.inSlope * b.inWeight * width]
  return bezier(a.value, a.value + leaving, b.value - arriving, b.value, s)
}

/** The keys' times, and the moment before each step. */
const cornersOf = (keys: readonly Key[]): number[] =>
  keys.flatMap(({ time, inSlope }, i) =>
    Number.isFinite(inSlope + (keys[i - 1]?.outSlope ?? 0)) ? time : [time - STEP, time],
  )

function repeating(keys: readonly Key[], before: number, after: number, scalar: number): Line {
  const [start, end] = [keys[0].time, keys.at(-1)!.time]
  const period = end - start
  const modeOf = (lap: number): number => (lap < 0 ? before : lap > 0 ? after : CLAMP)
  /** Turns a time into a lap's own, or back. */
  const turned = (t: number, lap: number): number =>
    modeOf(lap) === PING_PONG && lap % 2 ? start + end - t : t
  const at = (t: number): number => {
    // The very end of a lap is still in it, or a life would end on the next one's first value.
    const lap =
      t > end ? Math.ceil((t - end) / period - 1e-9) : Math.min(0, Math.floor((t - start) / period + 1e-9))
    return scalar * valueAt(keys, modeOf(lap) === CLAMP ? t : turned(t - lap * period, lap))
  }

  const own = cornersOf(keys)
  const first = before === CLAMP ? 0 : Math.floor(-start / period)
  const laps = (after === CLAMP ? 1 : Math.ceil((1 - start) / period)) - first
  // With more corners than a written curve can hold, even samples bound the work.
  if (laps * (own.length - 1) > MAX_KEYS)
    return trace(
      at,
      Array.from({ length: MAX_KEYS }, (_, i) => i / (MAX_KEYS - 1)),
    )
  // A loop jumps where its laps meet.
  if (after === LOOP) own.push(start + STEP)
  if (before === LOOP) own.push(end - STEP)
  // Rounding makes one corner of a lap's end and the next one's start.
  const corners = Array.from({ length: laps }, (_, i) => first + i).flatMap((lap) =>
    own.map((t) => Number((lap * period + turned(t, lap)).toFixed(12))),
  )
  return trace(at, corners)
}

export function readLine(curve: Fields, scalar: number): Line {
  const keys = curve.get('m_Curve').list().map(readKey)
  if (keys.length < 2) return [[0, scalar * (keys[0]?.value ?? 0)]]
  const [start, end] = [keys[0].time, keys.at(-1)!.time]
  const readMode = (key: string, reached: boolean): number =>
    [PING_PONG, LOOP].find((mode) => reached && end > start && mode === curve.number(key, CLAMP)) ?? CLAMP
  const [before, after] = [readMode('m_PreInfinity', start > 0), readMode('m_PostInfinity', end < 1)]
  if (before === CLAMP && after === CLAMP) return trace((t) => scalar * valueAt(keys, t), cornersOf(keys))
  return repeating(keys, before, after, scalar)
}
