import type { BufferGeometry } from 'three'
import * as v from 'valibot'
import { boolean, choice } from '../values/choices.js'
import { gradient } from '../values/colors.js'
import { curve } from '../values/curves.js'
import { isMarked } from '../values/leaf.js'
import { live } from '../values/live.js'
import { number, pair } from '../values/numbers.js'
import { record } from '../values/structure.js'
import { texture } from './texture.js'

const flipbookSchema = record('a flipbook', {
  /** Cells across the sheet. Default 1. */
  columns: v.optional(number({ min: 1, max: 256, integer: true }), 1),
  /** Cells down the sheet. Default 1. */
  rows: v.optional(number({ min: 1, max: 256, integer: true }), 1),
  /** Play once over `life`, at `fps` frames a second (`rate`), or hold one `random` frame. Default `life`, or `rate` where `fps` is given. */
  mode: v.optional(choice('a flipbook mode', ['life', 'rate', 'random'])),
  /** Frames a second. Default 24. */
  fps: v.optional(number({ min: 0, max: 1000 })),
  /** Cross-fade between frames. Default false. */
  blend: v.optional(boolean(), false),
})

const trailSchema = record('a trail', {
  /** How far back it reaches, in seconds. Default 0.5. */
  length: v.optional(number({ min: 0.01, max: 60 }), 0.5),
  /** Pieces along it. Default 16. */
  segments: v.optional(number({ min: 1, max: 64, integer: true }), 16),
  /** A share of the particle's size. Default 1. */
  width: v.optional(number({ min: 0 }), 1),
  /** Multiplies the width, from head to tail. Default `[1, 0]`. */
  widthOverLength: v.optional(curve(), [1, 0]),
  /** Multiplies the opacity, from head to tail. Default `[1, 0]`. */
  opacityOverLength: v.optional(curve(), [1, 0]),
  /** Multiplies the colour, from head to tail. Default: none. */
  colorOverLength: v.optional(gradient(), null),
})

/** How a field's particles are drawn. */
export const lookEntries = {
  /** A `Texture`, a URL or a built-in `{ sprite }`. Default `null`, the procedural disc. */
  texture: v.optional(texture(), null),
  /** The share of the disc's radius that fades out; 0 is a hard edge. Default 0.5. */
  softness: v.optional(number({ min: 0, max: 1 }), 0.5),
  /** Default `normal`. */
  blending: v.optional(choice('a blending mode', ['normal', 'additive', 'multiply']), 'normal'),
  /** Multiplies the colour; above 1 for bloom. Default 1. */
  intensity: v.optional(number({ min: 0, max: 1000 }), 1),
  /** Whether nearer objects hide the particles. Default true. */
  depthTest: v.optional(boolean(), true),
  /** Draw from far to near (`depth`), from old to new (`age`), or in any steady order (`none`). Default `none`. */
  sort: v.optional(choice('a sort order', ['none', 'depth', 'age']), 'none'),
  /** A curve that multiplies `size`. Default: none. */
  sizeOverLife: v.optional(curve(), null),
  /** A curve that multiplies `opacity`. Default: none. */
  opacityOverLife: v.optional(curve(), null),
  /** A gradient that multiplies `color`. Default: none. */
  colorOverLife: v.optional(gradient(), null),
  /** How quads are turned. Default `camera`. */
  facing: v.optional(choice('a facing', ['camera', 'velocity', 'upright', 'flat']), 'camera'),
  /** Draws a quad out along its velocity, by the distance it covers in this many seconds. Default 0. */
  stretch: v.optional(number({ min: 0 }), 0),
  /** The point of the quad that sits on the particle, from `[0, 0]` at its bottom left to `[1, 1]`. Default `[0.5, 0.5]`. */
  anchor: v.optional(pair(), 0.5),
  /** Plays the texture as a sheet of frames. Default: none. */
  flipbook: v.optional(v.nullable(flipbookSchema), null),
  /** Draws each particle as this mesh, scaled by `size`. Default: a quad. */
  geometry: v.optional(
    live<BufferGeometry | null>(
      'a BufferGeometry or null',
      (value) => value === null || isMarked(value, 'isBufferGeometry'),
    ),
    null,
  ),
  /** Draws a ribbon behind each particle. Default: none. */
  trail: v.optional(v.nullable(trailSchema), null),
  /** The distance over which particles fade as they near the scene behind them, in units. Default 0. */
  depthFade: v.optional(number({ min: 0 }), 0),
  /** Take the scene's lights. Default false, or true where `geometry` is given. */
  lit: v.optional(boolean(), false),
}
