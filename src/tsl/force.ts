import type * as v from 'valibot'
import type { Attribute } from '../simulation/pool/attributes.js'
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
  /** The particle's value in an optional column, or the attribute's `initial` while the field has no such column. */
  read(attribute: Attribute): Float
  /** A uniform that depends on the field's time, which is too large for a 32-bit float to hold exactly. */
  timed(read: (config: Config, time: number) => number): Float
}

type ForceFeature = { force: { schema: v.GenericSchema } }

/** A force's `apply` in TSL: the `force` that the `tsl.ts` in its folder exports. `addTo` needs no twin. */
export type ForceTwin<
  Feature extends ForceFeature = ForceFeature,
  Config = v.InferOutput<Feature['force']['schema']>,
> = (uniforms: Uniforms<Config>, particle: ForceParticle<Config>) => void
