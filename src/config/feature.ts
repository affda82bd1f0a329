import type * as v from 'valibot'
import type { Sprite } from '../values/sprite.js'
import type { Tagged } from '../values/structure.js'
import type { Entries } from './entries.js'
import type { GivenConfig, KindConfig, ResolvedConfig } from './schema.js'

/** The groups of options. An emitter that feeds another's field has only the first two. */
export const GROUPS = ['emission', 'birth', 'motion', 'look'] as const
export type Group = (typeof GROUPS)[number]

/** One `type` of force, shape or collider. */
export interface KindSchema<Config = never> {
  schema: Tagged<string, v.ObjectEntries>
  /** Keys of its schema that do nothing without another feature, and the name of each one's. */
  needs?: Readonly<Record<string, string>>
  /** Throws for a fault that no single value shows. `path` is that of `own` in `whole`. */
  check?(own: Config, path: string, whole: ResolvedConfig): void
}

/** What checking a config needs of a feature. `Config` is the whole config, with the feature's own options. */
export interface ConfigFeature<Config = never> {
  /** The name that it is exported by. */
  readonly name: string
  /** Features that come with it. */
  readonly requires?: readonly ConfigFeature[]
  /** Its keys of the flat config, by group. Each needs a default, or `v.optional` with none. */
  readonly options?: Partial<Record<Group, Entries>>
  /** Motion options that hold birth values, and so depend on the other features. */
  nestedOptions?(birth: Entries): Entries
  /** The defaults that depend on what else is given, as they would be written. `sprite` is the `texture`'s. */
  defaults?(given: Partial<Config>, sprite: Sprite | undefined): Record<string, unknown> | undefined
  /** Throws for a fault that no single value shows. `at` goes before each path. */
  check?(
    config: Config,
    at: string,
    checkGiven: (given: GivenConfig, at: string) => void,
    checkShape: (shape: KindConfig, path: string) => void,
  ): void
  /** What the config asks for that will have no effect. */
  warnings?(config: Config): (string | false | null)[]

  readonly force?: KindSchema
  readonly shape?: KindSchema
  readonly collider?: KindSchema
  readonly sprite?: Sprite
  /** A config, or an effect with layers. */
  readonly preset?: object
}
