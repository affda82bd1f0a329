import type { Vec3 } from '../../values/numbers.js'
import type { Attribute } from '../pool/attributes.js'
import type { Pool } from '../pool/pool.js'

/**
 * A run of living particles, the same arrays at each call. Read the first `count` entries, in the config's
 * `space`, and add accelerations to `ax`, `ay` and `az`.
 */
export interface ForceSpan {
  readonly count: number
  /** The field's time at the middle of the step, in seconds. */
  readonly time: number
  /** Each particle's step in seconds; a newborn's is shorter. */
  readonly dt: Float64Array
  /** Position at the middle of the step. */
  readonly x: Float64Array
  readonly y: Float64Array
  readonly z: Float64Array
  readonly vx: Float64Array
  readonly vy: Float64Array
  readonly vz: Float64Array
  readonly mass: Float64Array
  /** Seconds since birth, at the middle of the step. */
  readonly age: Float64Array
  /** 32 random bits that stay with the particle for life. */
  readonly key: Int32Array
  /** Acceleration in units a second squared. */
  readonly ax: Float64Array
  readonly ay: Float64Array
  readonly az: Float64Array
}

/** A span as the kit's own passes have it. */
export interface StepSpan extends ForceSpan {
  /** Drag over mass, in s⁻¹. A pass that `damps` may add to it. */
  readonly decay: Float64Array
  /** An acceleration that one pass keeps for a later one, by axis. */
  readonly held: readonly Float64Array[]
  /** For a pass that `steers`: the particle moves by `pace` times its flight, and by `shift` along each axis. */
  readonly pace: Float64Array
  readonly shift: readonly Float64Array[]
  /** Also for those: how far its centre keeps from colliders, and how fast that shrinks, in units a second. */
  readonly radius: Float64Array
  readonly shrink: Float64Array
}

/** The forces that fit a = acceleration + (force − drag · v) / m, summed. The step solves these exactly. */
export class LinearLaw {
  acceleration = new Float64Array(3)
  force = new Float64Array(3)
  drag = 0
  /** The moment that the sum is for, in seconds. */
  time = 0
}

/** A force's twin in WebAssembly. */
export interface SimdTwin {
  /** What `npm run generate` compiles from the `simd.ts` beside the force. It exports `apply`. */
  binary: string
  /** Writes the numbers that it reads as `uniform(0)` and so on, 16 at most. `step.time` is a `ForceSpan`'s. */
  uniforms(out: Float32Array, step: { readonly time: number }): void
  /** A table that never changes, which it finds at the address `table()`. */
  table?: () => Int16Array | Float32Array
}

/** One force of a field. It has `addTo`, `apply` or both. */
export interface Force {
  /** For a force that is linear in velocity. The step solves it exactly, so it is stable at any strength. */
  addTo?(law: LinearLaw): void
  /** For any other. `slots` says where each particle of the span is in the pool's columns. */
  apply?(span: StepSpan, pool: Pool, slots: Int32Array): void
  /** Without this, a field that has the force is stepped in TypeScript. */
  simd?: SimdTwin
  /** Set when `addTo` is all of the force and never changes, so that motion has a closed form. */
  steady?: boolean
  /** Whether `apply` adds to `decay`. The step solves that exactly, as it does the drag of `addTo`. */
  damps?: boolean
  /** Whether `apply` must run after the other forces, since it reads their sum. */
  late?: boolean
  /** Whether `apply` sets `pace`, `shift`, `radius` or `shrink`. */
  steers?: boolean
  /** Numbers that are too many for uniforms. Its SIMD and TSL twins find them as their `table`. */
  table?: Float32Array
  /** Whether births from an emitter with this matrix make the field `tilted`, on which its `steady` may depend. */
  tilts?(matrix: ArrayLike<number>): boolean
  /** Force per unit of displacement, which decides how finely a step is divided. */
  stiffness?: number
  /** The optional columns that it reads. */
  attributes?: readonly Attribute[]
}

export function addVector(sum: Float64Array, vector: Vec3): void {
  for (let axis = 0; axis < 3; axis++) sum[axis] += vector[axis]
}
