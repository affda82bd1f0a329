import type { LayerConfig } from './draft.js'
import {
  alike,
  combine,
  isRandom,
  least,
  meanEnds,
  most,
  steady,
  times,
  varies,
  type Signal,
} from './signal.js'
import { curveOf } from './write-values.js'

export type Flipbook = NonNullable<LayerConfig['flipbook']>

/** From 0 to 1 over life. */
export const RISING: Signal = /* @__PURE__ */ steady([
  [0, 0],
  [1, 1],
])

/** How a sheet of `count` frames plays, from the frame's number over life, which is rounded down. */
export function playFrames(frame: Signal, count: number): Flipbook {
  if (count === 1) return {}
  const share = times(frame, 1 / count)
  if (varies(share)) {
    if (
      alike(
        combine([share], (value) => value + 1),
        combine([RISING], (value) => value + 1),
      )
    )
      return {}
    return {
      frameOverLife: curveOf(
        combine([share], (value) => Math.max(0, Math.min(1, value))),
        0.2 / count,
      ),
    }
  }
  if (isRandom(frame) && least(frame) < 0.5 && most(frame) > count - 0.5) return { mode: 'random' }
  const within = (value: number): number => Math.max(0, Math.min(1, value / count))
  const [from, to] = meanEnds(frame)
  // The middle of a frame is safe from rounding.
  return {
    frameOverLife: isRandom(frame)
      ? { between: [[within(from)], [within(to)]] }
      : [within(Math.floor(from + 1e-4) + 0.5)],
  }
}
