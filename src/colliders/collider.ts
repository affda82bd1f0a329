import type { Matrix4 } from 'three'
import * as v from 'valibot'
import { choice } from '../values/choices.js'
import { number } from '../values/numbers.js'

/** One particle's straight path through a step, and the first thing found in its way. */
export class Path {
  x = 0.5
  y = 0.5
  z = 0.5
  dx = 0.5
  dy = 0.5
  dz = 0.5
  /** How much of the path is free, from 0 to 1; above 1 until something is hit. */
  fraction = 0.5
  /** The surface's outward unit normal at the hit. */
  nx = 0.5
  ny = 0.5
  nz = 0.5
  /** How far inside the solid the path starts; 0 for a hit from outside. */
  depth = 0.5
}

export interface Surface {
  /** If the path meets the surface before `path.fraction`, records that hit in it and returns true. */
  sweep(path: Path): boolean
  /** Called once a frame with the matrix from the config's `space` to the world. Returns whether it has moved. */
  refresh?(toWorld: Matrix4): boolean
}

export interface ColliderKind<Schema extends v.GenericSchema> {
  schema: Schema
  /** The simulation moves `config.position` in place for `follow`, so read it at each call. */
  create(config: v.InferOutput<Schema>): Surface
}

export function defineCollider<Schema extends v.GenericSchema>(
  schema: Schema,
  create: ColliderKind<Schema>['create'],
): ColliderKind<Schema> {
  return { schema, create }
}

export const responseEntries = {
  /** `bounce` mirrors the velocity, `reverse` sends it back, `stop` zeroes it, `kill` ends the particle. Default `bounce`. */
  response: v.optional(choice('a response', ['bounce', 'reverse', 'stop', 'kill']), 'bounce'),
  /** The share of speed kept, from 0 to 1. Default 0.5 for `bounce`, 1 for `reverse`. */
  restitution: v.optional(number({ min: 0, max: 1 })),
  /** Coulomb's coefficient: sliding loses this times the push into the surface. Default 0. */
  friction: v.optional(number({ min: 0 }), 0),
}
