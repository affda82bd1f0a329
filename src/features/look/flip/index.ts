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

/** Mirrors some of the pictures, so that one sprite looks like several. */
export const flip = defineFeature(
  'flip',
  { look },
  {
    look: ({ flip }) =>
      flip.some(Boolean) && {
        uniforms: { kitFlip: flip },
        glsl: {
          vertex: `vKitUv = mix(1. - vKitUv, vKitUv, step(kitFlip, vec2(kitRandom(${FLIP}u), kitRandom(${FLIP + 1}u))));`,
        },
        particleOnly: true,
      },
  },
)
