import * as v from 'valibot'
import { defineFeature } from '../../define.js'
import { NoiseDisplacement } from './displacement.js'
import { glsl } from './glsl.js'
import { noiseSchema, patternTime } from './schema.js'

const motion = {
  /** Displaces particles by a smooth pattern that changes with time, and leaves their velocity alone. Default: none. */
  noise: v.optional(v.nullable(noiseSchema), null),
}

/** Draws each particle a little way from where it is. Nothing adds up, so the field keeps its closed form. */
export const noise = defineFeature(
  'noise',
  { motion },
  {
    stage: 'noise',
    module: ({ noise }, { pool }) =>
      noise ? { displacement: new NoiseDisplacement(noise, pool) } : undefined,
    look({ noise }) {
      if (!noise) return undefined
      const { strength, scale, speed, octaves, overLife, axes, independent } = noise
      const kitNoise = [1 / scale, speed, octaves, 0.5]
      return {
        flags: { NOISE_OVER_LIFE: overLife, NOISE_INDEPENDENT: independent },
        uniforms: { kitNoise, kitNoiseSize: axes.map((axis) => axis * strength) },
        curves: overLife ? { kitNoiseOverLife: [overLife] } : undefined,
        glsl,
        animated: speed !== 0,
        update: ({ pool }) => void (kitNoise[3] = patternTime(noise, pool.epoch + pool.now)),
      }
    },
  },
)
