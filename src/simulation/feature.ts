import type { BirthFeature } from './birth/feature.js'
import type { BirthValue } from './birth/spawn-params.js'
import type { Stage } from './displacement.js'
import type { Link, LinkEnd } from './events/link.js'
import type { Kind } from './kind.js'
import type { Module, ModuleContext } from './module.js'
import type { Accelerator } from './motion/accelerator.js'
import type { CreateSolver, SpeedLimit, Surface } from './motion/collider.js'
import type { Force, LinearLaw } from './motion/force.js'
import type { ActiveForce } from './motion/physics.js'
import type { Attribute } from './pool/attributes.js'

/** A loop that a feature adds to each step, after the forces. */
export interface PassKind<Config = never> {
  /** All that it depends on, as plain data; nothing while it is off. Its TSL twin's uniforms are read from this. */
  describe(config: Config, hasColliders: boolean): object | false | null | undefined
  /** `law` is the sum of the linear forces, and `tilted` is that of `Settings`. */
  create(description: never, law: LinearLaw, tilted: boolean): Force
}

/** What simulating needs of a feature. */
export interface SimulationFeature<Config = never> extends BirthFeature<Config> {
  readonly force?: Kind<Force>
  readonly collider?: Kind<Surface>
  /** The columns that its module writes to. The field has them for as long as they are named. */
  attributes?(config: Config): readonly Attribute[] | null | undefined
  /** The four of its `values` that events give as their `data`. */
  readonly eventData?: readonly BirthValue<Config>[]
  /** Truthy if it needs every particle's position at every step, which rules out the closed form. */
  stepped?(config: Config): unknown
  /** Whether it needs `space.view` kept current, and a step even while the clock is held. */
  followsCamera?(config: Config): boolean
  /** Why `simulate="gpu"` cannot run this config, naming the prop. */
  cpuOnly?(config: Config, hasPlays?: boolean): string | false | null | undefined
  /** After each change of config: the module that it had if that still serves, a new one, or none. */
  module?(config: Config, context: ModuleContext, previous: never): Module | undefined
  /** When its module's `displacement` and its look's `displace` code run, among the others. */
  readonly stage?: Stage
  /** Gives one of the config's forces what a key of the feature's adds to it. */
  refineForce?(force: ActiveForce, index: number): ActiveForce
  readonly pass?: PassKind<Config>
  speedLimit?(config: Config): SpeedLimit | undefined
  /** Colliders and speed limits need one. */
  readonly createSolver?: CreateSolver
  /** The ways in which a field emits into others. It keeps those of `previous` that still serve. */
  links?<End extends LinkEnd>(config: Config, origin: End, previous: readonly Link<End>[]): Link<End>[]
  readonly accelerator?: Accelerator
}
