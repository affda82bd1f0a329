import * as v from 'valibot'
import { channelNamed } from '../../../math/random.js'
import { pair } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'

const look = {
  /** `[x, y]`: the chance that a particle's picture is mirrored from left to right, and from top to bottom. Default 0. */
  flip: v.optional(pair({ min: 0, max: 1 }), 0),
}

/** Two channels: x and y. */
export const FLIP = /* @__PURE__ */ channelNamed('flip')

/** In GLSL, for x and y: 0 where this particle's picture is mirrored, and otherwise 1. */
export const keptSides = (): string => `step(kitFlip, vec2(kitRandom(${FLIP}u), kitRandom(${FLIP + 1}u)))`

/** Mirrors some of the pictures, so that one sprite looks like several. */
export const flip = defineFeature(
  'flip',
  { look },
  {
    look: ({ flip }) =>
      flip.some(Boolean) && {
        flags: { FLIPPED: true },
        uniforms: { kitFlip: flip },
        glsl: {
          vertex: `vKitUv = mix(1. - vKitUv, vKitUv, ${keptSides()});`,
        },
        particleOnly: true,
      },
  },
)
