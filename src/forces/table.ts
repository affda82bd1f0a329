import type * as v from 'valibot'
import { variant } from '../values/structure.js'
import type { Force } from './force.js'
import { attractor } from './attractor.js'
import { constant } from './constant.js'
import { custom } from './custom.js'
import { drag } from './drag.js'
import { gravity } from './gravity.js'
import { jitter } from './jitter.js'
import { spring } from './spring.js'
import { turbulence } from './turbulence.js'
import { vortex } from './vortex.js'
import { wind } from './wind.js'

export const forceKinds = {
  gravity,
  constant,
  drag,
  wind,
  attractor,
  spring,
  vortex,
  turbulence,
  jitter,
  custom,
}

type Schema = (typeof forceKinds)[keyof typeof forceKinds]['schema']
export type ForceConfig = v.InferInput<Schema>
export type ResolvedForce = v.InferOutput<Schema>

export const forceSchema: v.GenericSchema<ForceConfig, ResolvedForce> = variant<Schema>('a force', forceKinds)

export function createForce(config: ResolvedForce): Force {
  return forceKinds[config.type].create(config as never)
}
