import * as v from 'valibot'
import { boolean, choice } from '../values/choices.js'
import { gradient } from '../values/colors.js'
import { curve } from '../values/curves.js'
import { number, pair } from '../values/numbers.js'

/** The facings that the `orientation` feature brings. */
export const FRAMED_FACINGS = ['fixed', 'world', 'view', 'direction'] as const

/** How a field's particles are drawn. */
export const lookEntries = {
  /** The share of the disc's radius that fades out; 0 is a hard edge. Default 0.5. */
  softness: v.optional(number({ min: 0, max: 1 }), 0.5),
  /** How it meets what is behind it. `premultiplied` is for a texture whose colour holds its alpha already; `cutout` is solid and writes depth. Default `normal`. */
  blending: v.optional(
    choice('a blending mode', [
      'normal',
      'additive',
      'multiply',
      'screen',
      'subtractive',
      'premultiplied',
      'cutout',
    ]),
    'normal',
  ),
  /** The opacity below which `cutout` draws nothing. Default 0.5. */
  alphaTest: v.optional(number({ min: 0, max: 1 }), 0.5),
  /** Multiplies the colour; above 1 for bloom. Default 1. */
  intensity: v.optional(number({ min: 0, max: 1000 }), 1),
  /** Whether nearer objects hide the particles. Default true. */
  depthTest: v.optional(boolean(), true),
  /** A curve that multiplies `size`. Default: none. */
  sizeOverLife: v.optional(curve(), null),
  /** A curve that multiplies `opacity`. Default: none. */
  opacityOverLife: v.optional(curve(), null),
  /** A gradient that multiplies `color`. Default: none. */
  colorOverLife: v.optional(gradient(), null),
  /** How particles are turned. `fixed` keeps the emitter's axes from birth; `view` gives a mesh the camera's; `direction` lies across the direction of birth. Default `camera`. */
  facing: v.optional(
    choice('a facing', ['camera', 'velocity', 'upright', 'flat', ...FRAMED_FACINGS]),
    'camera',
  ),
  /** Draws a quad out along its velocity, by the distance it covers in this many seconds. Default 0. */
  stretch: v.optional(number({ min: 0 }), 0),
  /** The point of the quad that sits on the particle, from `[0, 0]` at its bottom left to `[1, 1]`. Default `[0.5, 0.5]`. */
  anchor: v.optional(pair(), 0.5),
  /** A quad's width over its height; `size` is the width. Default: that of the texture or its frame, and 1 for the disc. */
  aspect: v.optional(number({ min: 0.001, max: 1000 })),
}
