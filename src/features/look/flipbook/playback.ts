import type { InferOutput } from 'valibot'
import type { flipbookSchema } from './schema.js'

/** The order of a flipbook's frames, as the numbers that a shader needs. Frames count from the top left, along the rows. */
export interface Playback {
  mode: 'life' | 'rate' | 'random'
  /** Frames before the closing run. */
  looped: number
  /** Steps until the order repeats. Step s shows frame s, or `period − s` from `looped` on, which is the way back. */
  period: number
  /** Steps in all, after which the last is held. */
  steps: number
  closing: number
  fps: number
  /** A particle starts on a step drawn from this many. */
  starts: number
}

/** More steps than a 32-bit float can count. */
const ENDLESS = 1e9

export function playback(flipbook: InferOutput<typeof flipbookSchema>): Playback {
  const { columns, rows, row, fps, pingPong, frameOverLife } = flipbook
  const mode = frameOverLife ? 'life' : (flipbook.mode ?? (fps === undefined ? 'life' : 'rate'))
  const frames = Math.min(flipbook.frames ?? Infinity, row === undefined ? columns * rows : columns)
  const closing = Math.min(flipbook.closing, frames - 1)
  const looped = frames - closing
  const bounces = pingPong && looped > 1 && mode !== 'random' && !frameOverLife
  const period = bounces ? 2 * looped - 2 : looped
  const repeats = flipbook.repeats ?? (mode === 'rate' ? ENDLESS : 1)
  return {
    mode,
    looped,
    period,
    steps: mode === 'random' ? 1 : frameOverLife ? period : repeats * period + (bounces ? 1 : 0),
    closing,
    fps: fps ?? 24,
    starts: mode === 'random' || flipbook.randomStart ? period : 0,
  }
}
