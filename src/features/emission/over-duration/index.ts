import * as v from 'valibot'
import { SHORTEST_REPEAT } from '../../../simulation/birth/timeline.js'
import { gradient } from '../../../values/colors.js'
import { curve } from '../../../values/curves.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'
import { createBirthCurves } from './birth-curves.js'
import { SummedRate } from './summed-rate.js'

const curvesSchema = record('a set of curves over the duration', {
  /** Multiplies `rate`. Default: none. */
  rate: v.optional(curve(), null),
  /** Multiplies `speed`. Default: none. */
  speed: v.optional(curve(), null),
  /** Multiplies `size`. Default: none. */
  size: v.optional(curve(), null),
  /** Multiplies `lifetime`. Default: none. */
  lifetime: v.optional(curve(), null),
  /** Multiplies `opacity`, up to 1. Default: none. */
  opacity: v.optional(curve(), null),
  /** Multiplies `color`. Default: none. */
  color: v.optional(gradient(), null),
})

const emission = {
  /** Curves over the timeline's `duration`, each of which multiplies a value at the moment of birth. Default: none. */
  overDuration: v.optional(v.nullable(curvesSchema), null),
}

/** Births that swell, fade or change colour along the timeline. */
export const overDuration = defineFeature(
  'overDuration',
  { emission },
  {
    overDuration({ overDuration: curves, duration, loop }) {
      if (!curves || duration === Infinity) return undefined
      const period = Math.max(duration, SHORTEST_REPEAT)
      return {
        rate: curves.rate ? new SummedRate(curves.rate, period) : undefined,
        births: createBirthCurves(curves, period, loop),
      }
    },
    warnings: ({ overDuration, duration }) => [
      overDuration && duration === Infinity && 'overDuration is not applied, since duration is Infinity',
    ],
  },
)
