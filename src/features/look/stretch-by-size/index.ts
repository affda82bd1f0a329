import * as v from 'valibot'
import { boolean } from '../../../values/choices.js'
import { defineFeature } from '../../define.js'

const look = {
  /** Multiplies `stretch` by each particle's size, so that a small or shrinking one is shorter too. Default false. */
  stretchBySize: v.optional(boolean(), false),
}

/** Streaks that keep their proportions. From here on, the velocity serves only to turn and stretch the particle. */
export const stretchBySize = defineFeature(
  'stretchBySize',
  { look },
  {
    look: ({ stretchBySize }) =>
      stretchBySize && {
        glsl: { size: 'particle.velocity *= particle.size;' },
        particleOnly: true,
        update: (_backend, bounds) => void (bounds.streakBySize = true),
      },
  },
)
