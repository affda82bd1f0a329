import type { ResolvedConfig } from '../../../config/schema.js'
import { defineFeature } from '../../define.js'
import { Resting, SHOWN, turns } from './resting.js'

const spin = 'turned = min(turned, kitValues.restAge) - kitValues.restedFor;'

const applies = (config: ResolvedConfig): boolean => config.colliders.length > 0

/** Stops a particle from turning while it is at rest on a collider. Every collider brings it. */
export const rest = defineFeature(
  'rest',
  {},
  {
    attributes: (config) => (applies(config) && turns(config) ? Resting.attributes : undefined),
    module: (config, context, previous: Resting | undefined) =>
      applies(config) ? (previous ?? new Resting(context)) : undefined,
    look: (_config, { uses }) => uses(SHOWN) && { attributes: SHOWN, glsl: { spin } },
  },
)
