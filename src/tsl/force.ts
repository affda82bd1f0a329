import type * as v from 'valibot'
import type { Attribute } from '../simulation/pool/attributes.js'
import type { ReadTable } from './collider.js'
import type { Float, Uint, Vec3 } from './types.js'
import type { Uniforms } from './uniforms.js'

/** One particle at the middle of its step, as a `ForceSpan` has it. A force adds to `acceleration`. */
export interface ForceParticle<Config> {
  position: Vec3
  velocity: Vec3
  mass: Float
  age: Float
  dt: Float
  key: Uint
  acceleration: Vec3
  /** `ENDLESS` for a life with no end. */
  lifetime: Float
  /** The size at birth, and the position at the start of the step. */
  size: Float
  start: Vec3
  /** These may be assigned to, as a `StepSpan`'s may. */
  decay: Float
  held: Vec3
  pace: Float
  shift: Vec3
  radius: Float
  shrink: Float
  /** The pass's `table`. */
  table: ReadTable
  /** The particle's value in an optional column, or the attribute's `initial` while the field has no such column. */
  read(attribute: Attribute): Float
  has(attribute: Attribute): boolean
  /** A uniform that depends on the field's time, which is too large for a 32-bit float to hold exactly. */
  timed(read: (config: Config, time: number) => number): Float
}

type ForceFeature = { force: { schema: v.GenericSchema } }

/** A pass's `apply` in TSL. It is exported as a force's is. */
export type PassTwin<Config> = (uniforms: Uniforms<Config>, particle: ForceParticle<Config>) => void

/** A force's `apply` in TSL: the `force` that the `tsl.ts` in its folder exports. `addTo` needs no twin. */
export type ForceTwin<
  Feature extends ForceFeature = ForceFeature,
  Config = v.InferOutput<Feature['force']['schema']>,
> = PassTwin<Config>
