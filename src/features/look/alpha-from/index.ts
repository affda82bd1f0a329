import * as v from 'valibot'
import { defineFeature } from '../../define.js'
import { alphaSource, fromBrightness } from './brightness.js'

const look = {
  /** What makes the texture opaque: its `alpha`, or for a sprite painted on black its `brightness`. Default `alpha`. */
  alphaFrom: v.optional(alphaSource, 'alpha'),
}

/** A picture that is premultiplied already keeps its colour. */
const picture = /* glsl */ `
  vec4 lifted = texel;
${fromBrightness('lifted')}
#ifdef MAP_RAW
  lifted.rgb = texel.rgb;
#endif
  texel = lifted;`

/** Makes the black of a picture transparent. */
export const alphaFrom = defineFeature(
  'alphaFrom',
  { look },
  { look: ({ alphaFrom }) => alphaFrom === 'brightness' && { glsl: { picture } } },
)
