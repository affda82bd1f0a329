import type { ResolvedConfig } from '../config/schema.js'
import type { ModuleContext } from '../simulation/module.js'
import type { SpeedLimit } from '../simulation/motion/collider.js'
import type { Attribute } from '../simulation/pool/attributes.js'
import type { ReadTable } from './collider.js'
import type { Float, Uint, Vec3 } from './types.js'
import type { Uniforms } from './uniforms.js'

/** What the uniforms of an `AfterMoveTwin` are read from. */
export interface MotionContext<Config = ResolvedConfig> extends Pick<ModuleContext, 'space' | 'pose'> {
  readonly config: Config
}

/** A module's `afterMove` in TSL. It runs once a step while its feature is `stepped`, and may assign to `position`. */
export type AfterMoveTwin<Config = ResolvedConfig> = (
  uniforms: Uniforms<MotionContext<Config>>,
  position: Vec3,
) => void

/** One particle at the end of a step. */
export interface SteppedParticle {
  /** Its velocity before the step and after it. */
  before: Vec3
  velocity: Vec3
  age: Float
  dt: Float
  /** The sum of the steady forces. */
  pull: Vec3
}

/** A module's `afterStep` in TSL. `column` gives one of the feature's `attributes`, if the field has it. */
export type AfterStepTwin = (
  particle: SteppedParticle,
  column: (attribute: Attribute) => Float | undefined,
) => void

/** A feature's `speedLimit` in TSL. */
export interface SpeedLimitTwin {
  /** The limit for a particle of this age, in units a second. */
  at(uniforms: Uniforms<SpeedLimit>, age: Float, lifetime: Float, table: ReadTable, key: Uint): Float
  table(limit: SpeedLimit): readonly number[]
}
