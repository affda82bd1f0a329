import type * as v from 'valibot'
import type { Float, Uint, Vec3 } from './types.js'
import type { Uniforms } from './uniforms.js'

/** One particle's straight path through a step. */
export interface Path {
  start: Vec3
  move: Vec3
  /** How far the particle's centre keeps from any surface. */
  radius: Float
  /** How much of it is free so far; above 1 until something is hit. */
  fraction: Float
  /** Records a hit, if it comes before `fraction`. `depth` is how far inside the solid the path starts. */
  hit(fraction: Float, normal: Vec3, depth: Float): void
}

/** Reads one number of a twin's table. */
export type ReadTable = (index: Uint) => Float

type ColliderFeature = { collider: { schema: v.GenericSchema } }

/** A collider's `Surface` in TSL: the `collider` that the `tsl.ts` in its folder exports. */
export interface ColliderTwin<
  Feature extends ColliderFeature = ColliderFeature,
  Config = v.InferOutput<Feature['collider']['schema']>,
> {
  sweep(uniforms: Uniforms<Config>, path: Path, table: ReadTable): void
  /** Numbers that are too many for uniforms. A `Float32Array` is sent each frame, since it may be written to. */
  table?(config: Config): Float32Array | readonly number[]
}
