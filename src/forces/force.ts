import type * as v from 'valibot'
import type { Vec3 } from '../values/numbers.js'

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

/** The forces that fit a = acceleration + (force − drag · v) / m, summed. The step solves these exactly. */
export class LinearLaw {
  acceleration = new Float64Array(3)
  force = new Float64Array(3)
  drag = 0
  /** The moment that the sum is for, in seconds. */
  time = 0
}

export interface Force {
  addTo?(law: LinearLaw): void
  /** `homes` is x, y, z for each particle of the span, filled only for a force that `needsHomes`. */
  apply?(span: ForceSpan, homes: Float64Array): void
  /** Set when `addTo` is all of the force and never changes, so that motion has a closed form. */
  steady?: boolean
  /** Force per unit of displacement, which decides how finely a step is divided. */
  stiffness?: number
  needsHomes?: boolean
}

export interface ForceKind<Schema extends v.GenericSchema> {
  schema: Schema
  /** The simulation moves `config.position` in place for `follow`, so read it at each call. */
  create(config: v.InferOutput<Schema>): Force
}

export function defineForce<Schema extends v.GenericSchema>(
  schema: Schema,
  create: ForceKind<Schema>['create'],
): ForceKind<Schema> {
  return { schema, create }
}

export function addVector(sum: Float64Array, vector: Vec3): void {
  for (let axis = 0; axis < 3; axis++) sum[axis] += vector[axis]
}
