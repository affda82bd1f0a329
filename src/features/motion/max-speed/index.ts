import * as v from 'valibot'
import { createSolver } from '../../../simulation/motion/collision/index.js'
import { curve } from '../../../values/curves.js'
import { endlessNumber } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'

const motion = {
  /** Units a second. Default `Infinity`. */
  maxSpeed: v.optional(endlessNumber({ min: 0 }), Infinity),
  /** A curve that multiplies `maxSpeed`. Default: none. */
  maxSpeedOverLife: v.optional(curve(), null),
}

/** A hard limit on speed. The collision solver applies it, since a bounce must keep to it too. */
export const maxSpeed = defineFeature(
  'maxSpeed',
  { motion },
  {
    createSolver,
    speedLimit: ({ maxSpeed: speed, maxSpeedOverLife: overLife }) =>
      speed < Infinity ? { speed, overLife } : undefined,
    warnings: (config) => [
      config.maxSpeedOverLife &&
        config.maxSpeed === Infinity &&
        'maxSpeedOverLife needs a maxSpeed to multiply',
    ],
  },
)
