import * as v from 'valibot'
import { boolean, choice } from '../../../values/choices.js'
import { curve } from '../../../values/curves.js'
import { index, number } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'

const rectSchema = record('a rectangle', {
  /** Its left edge, as a share of the sheet's width. Default 0. */
  x: v.optional(number({ min: 0, max: 1 }), 0),
  /** Its top edge, as a share of the sheet's height from the top. Default 0. */
  y: v.optional(number({ min: 0, max: 1 }), 0),
  /** A share of the sheet's width. Default 1. */
  width: v.optional(number({ min: 1e-4, max: 1 }), 1),
  /** A share of the sheet's height. Default 1. */
  height: v.optional(number({ min: 1e-4, max: 1 }), 1),
})

export const flipbookSchema = record('a flipbook', {
  /** Cells across the sheet. Default 1. */
  columns: v.optional(number({ min: 1, max: 256, integer: true }), 1),
  /** Cells down the sheet. Default 1. */
  rows: v.optional(number({ min: 1, max: 256, integer: true }), 1),
  /** The part of the sheet that the cells fill. Default: all of it. */
  rect: v.optional(rectSchema, {}),
  /** How many of the cells are frames, counted along the rows from the top left. Default: all. */
  frames: v.optional(number({ min: 1, max: 65_536, integer: true })),
  /** Play only this row, counted from 0 at the top, or a `random` one for each particle. Default: all of them. */
  row: v.optional(index(255, ['random'])),
  /** A curve from 0 (the first frame) to 1 (the last), in place of `mode` and `pingPong`. Default: none. */
  frameOverLife: v.optional(curve(), null),
  /** Play over `life`, at `fps` frames a second (`rate`), or hold one `random` frame. Default `life`, or `rate` where `fps` is given. */
  mode: v.optional(choice('a flipbook mode', ['life', 'rate', 'random'])),
  /** Frames a second. Default 24. */
  fps: v.optional(number({ min: 0, max: 1000 })),
  /** Times through the frames, after which the last is held. Default 1 over life, and endless at a rate. */
  repeats: v.optional(number({ min: 1, max: 1e6, integer: true })),
  /** Each time through goes forward and then back. Default false. */
  pingPong: v.optional(boolean(), false),
  /** This many of the last frames are kept for dying: they play once, at `fps`, and end as the life does. Default 0. */
  closing: v.optional(number({ min: 0, max: 65_535, integer: true }), 0),
  /** Each particle starts on a frame of its own. Default false. */
  randomStart: v.optional(boolean(), false),
  /** Cross-fade between frames. Default false. */
  blend: v.optional(boolean(), false),
})
