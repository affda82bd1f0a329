import * as v from 'valibot'
import { number } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'
import { glsl } from './glsl.js'

const look = {
  /** The distance over which particles fade as they near the scene behind them, in units. Default 0. */
  depthFade: v.optional(number({ min: 0 }), 0),
  /** The distance from the camera's near plane over which particles fade in, in units. Default: `depthFade`. */
  nearFade: v.optional(number({ min: 0 })),
}

/** Soft particles: they fade as they near the scene behind them, or the camera. */
export const depthFade = defineFeature(
  'depthFade',
  { look },
  {
    look: ({ depthFade, nearFade = depthFade }) =>
      depthFade + nearFade > 0 && {
        flags: { DEPTH_FADE: depthFade, NEAR_FADE: nearFade },
        uniforms: { kitDepthFade: depthFade, kitNearFade: nearFade },
        glsl,
        translucent: depthFade > 0,
      },
  },
)
