import * as v from 'valibot'
import type { Surface } from '../../simulation/motion/collider.js'
import { createSolver } from '../../simulation/motion/collision/index.js'
import { choice } from '../../values/choices.js'
import { number } from '../../values/numbers.js'
import type { Tagged } from '../../values/structure.js'
import type { Feature, KindParts } from '../define.js'
import { rest } from '../look/rest/index.js'
import { simd } from '../simd/index.js'

/** A feature that is one `type` of collider. Its schema must have the `responseEntries`. */
export function defineCollider<Schema extends Tagged<string, v.ObjectEntries>>(
  name: string,
  schema: Schema,
  kind: Omit<KindParts<Schema, Surface>, 'requires'>,
): Feature & { collider: { schema: Schema } } {
  return { name, requires: [rest, simd], createSolver, collider: { schema, ...kind } }
}

export const responseEntries = {
  /** `bounce` mirrors the velocity, `reverse` sends it back, `stop` zeroes it, `kill` ends the particle. Default `bounce`. */
  response: v.optional(choice('a response', ['bounce', 'reverse', 'stop', 'kill']), 'bounce'),
  /** The share of speed kept, from 0 to 1. Default 0.5 for `bounce`, 1 for `reverse`. */
  restitution: v.optional(number({ min: 0, max: 1 })),
  /** Coulomb's coefficient: sliding loses this times the push into the surface. Default 0. */
  friction: v.optional(number({ min: 0 }), 0),
}
