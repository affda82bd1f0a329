import type { BufferGeometry, IUniform } from 'three'
import * as v from 'valibot'
import { boolean, choice, text } from '../values/choices.js'
import { gradient } from '../values/colors.js'
import { curve } from '../values/curves.js'
import { isMarked } from '../values/leaf.js'
import { live } from '../values/live.js'
import { number, pair } from '../values/numbers.js'
import { record } from '../values/structure.js'
import { texture } from './texture.js'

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

const flipbookSchema = record('a flipbook', {
  /** Cells across the sheet. Default 1. */
  columns: v.optional(number({ min: 1, max: 256, integer: true }), 1),
  /** Cells down the sheet. Default 1. */
  rows: v.optional(number({ min: 1, max: 256, integer: true }), 1),
  /** The part of the sheet that the cells fill. Default: all of it. */
  rect: v.optional(rectSchema, {}),
  /** How many of the cells are frames, counted along the rows from the top left. Default: all. */
  frames: v.optional(number({ min: 1, max: 65_536, integer: true })),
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

const shaderSchema = record('a shader extension', {
  /** As a `ShaderMaterial` takes them: `{ name: { value } }`. A `value` can be changed at any time. Default: none. */
  uniforms: v.optional(
    live<Record<string, IUniform>>(
      'an object of uniforms, each { value }',
      (value) =>
        Object(value) === value && Object.values(value as object).every((item) => 'value' in Object(item)),
    ),
  ),
  /** GLSL put before both stages: uniforms, varyings and functions. Default: none. */
  declarations: v.optional(text()),
  /** GLSL statements that may change `particle`, before it is placed. Default: none. */
  vertex: v.optional(text()),
  /** GLSL statements that may change `color` at `uv`, before lights, fades and fog. Default: none. */
  fragment: v.optional(text()),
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
  /** A quad's width over its height; `size` is the width. Default: that of the texture or its frame, and 1 for the disc. */
  aspect: v.optional(number({ min: 0.001, max: 1000 })),
  /** Plays the texture as a sheet of frames. Default: none, or a built-in sheet’s own. */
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
  /** The distance from the camera's near plane over which particles fade in, in units. Default: `depthFade`. */
  nearFade: v.optional(number({ min: 0 })),
  /** Adds GLSL and uniforms to the material: `{ uniforms, declarations, vertex, fragment }`. Default: none. */
  shader: v.optional(v.nullable(shaderSchema), null),
  /** Take the scene's lights. Default false, or true where `geometry` is given. */
  lit: v.optional(boolean(), false),
}
