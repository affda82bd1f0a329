import * as v from 'valibot'
import { number } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'
import { glsl } from './glsl.js'

const look = {
  /** Draws the scene behind the particle, bent as by a lens: where it is opaque, from this share of the way to its centre. Below 0 it shrinks. Default 0. */
  distortion: v.optional(number({ min: -10, max: 10 }), 0),
}

/** Bends the scene behind the particles: heat haze, shock waves. */
export const distortion = defineFeature(
  'distortion',
  { look },
  {
    look: ({ distortion }) =>
      distortion !== 0 && {
        uniforms: { kitDistortion: distortion },
        glsl,
        translucent: true,
        blending: 'normal',
      },
  },
)
