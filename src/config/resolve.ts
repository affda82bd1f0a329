import { forceKinds } from '../forces/table.js'
import { sprites, type SpriteName } from '../sprites/table.js'
import { keepSame } from '../values/same.js'
import { read, readGiven } from '../values/structure.js'
import { checkAgreement } from './agreement.js'
import { configEntries, type GivenConfig, type ResolvedConfig } from './schema.js'

let defaults: ResolvedConfig | undefined

const explainForce = (key: string): string | undefined =>
  Object.hasOwn(forceKinds, key) ? `is a force, not an option; write forces: [{ type: "${key}" }]` : undefined

/** Checks one layer of a merge and puts it in normal form. Layers merge by spreading: later wins. */
export function readConfig(input: unknown, at = ''): GivenConfig {
  return readGiven(configEntries, input, at, explainForce)
}

/** Fills in the defaults, some of which depend on what is given. */
export function withDefaults(given: GivenConfig): ResolvedConfig {
  defaults ??= Object.fromEntries(
    Object.entries(configEntries).map(([key, schema]) => [key, read(schema, undefined)]),
  ) as ResolvedConfig
  const config = { ...defaults }
  const standing = given.count !== undefined
  if (standing || given.bursts || given.rateOverDistance !== undefined) config.rate = 0
  if (standing || given.velocity) config.speed = [0, 0]
  if (standing) config.lifetime = [Infinity, Infinity]
  if (given.geometry) config.lit = true
  // A built-in sheet brings its own flipbook, so a texture that replaces it is not cut into its frames.
  const { sprite } = (given.texture ?? {}) as { sprite?: SpriteName }
  if (sprite) config.flipbook = read(configEntries.flipbook, sprites[sprite].flipbook)
  return Object.assign(config, given)
}

/**
 * The whole config from merged layers; throws if its values disagree with each other.
 * Whatever is the same as in `previous` keeps its identity, the config itself included.
 */
export function resolveConfig(given: GivenConfig, previous?: ResolvedConfig): ResolvedConfig {
  const config = withDefaults(given)
  checkAgreement(config)
  return keepSame(previous, config)
}
