import type { ConfigFeature } from '../../config/feature.js'
import type { Kit } from '../../config/kit.js'
import type { KindConfig, ResolvedConfig } from '../../config/schema.js'
import type { Kind } from '../kind.js'
import type { DurationCurves } from './over-duration.js'
import { sharesSampler, type PlacedShape } from './placed-shape.js'
import type { Sampler } from './shape.js'
import { SpawnParams, type BirthValue } from './spawn-params.js'

/** What births need of a feature. */
export interface BirthFeature<Config = never> extends ConfigFeature<Config> {
  readonly shape?: Kind<Sampler>
  /** Numbers that each particle draws from a range at birth and keeps, each in a column of its own. */
  readonly values?: readonly BirthValue<Config>[]
  /** How births vary along the timeline. `config` is an emitter's. */
  overDuration?(config: Config): DurationCurves | undefined
}

export type BirthKit = Kit<BirthFeature>

/** A shape that is unchanged, or only moved, keeps the sampler of `previous`. */
export function createSampler(kit: BirthKit, shape: KindConfig, previous?: PlacedShape): Sampler {
  if (previous && sharesSampler(previous.config, shape)) return previous.sampler
  return kit.featureOf('shape', shape).shape!.create(shape as never)
}

export function createSpawnParams(
  kit: BirthKit,
  config: ResolvedConfig,
  previous?: SpawnParams,
): SpawnParams {
  const { name } = kit.featureOf('shape', config.shape)
  const sampler = createSampler(kit, config.shape, previous?.shape)
  return new SpawnParams(
    config,
    sampler,
    name,
    kit.having('values').flatMap((feature) => feature.values!),
    kit.having('overDuration').at(0)?.overDuration!(config as never),
  )
}
