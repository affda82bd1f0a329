import * as v from 'valibot'
import { boolean } from '../../../values/choices.js'
import { defineFeature } from '../../define.js'
import { raycastParticles } from './raycast.js'

const look = {
  /** Rays hit each particle as a ball of its size, so `onClick` works; `instanceId` is the particle's `id`. Default false. */
  pickable: v.optional(boolean(), false),
}

/** Lets a `Raycaster`, and so fiber's pointer events, hit particles. */
export const pickable = defineFeature(
  'pickable',
  { look },
  {
    cpuOnly: ({ pickable }) => pickable && 'pickable needs the place of each particle',
    look: (config) =>
      config.pickable && {
        raycast: (target, raycaster, hits) => raycastParticles(target, config, raycaster, hits),
      },
  },
)
