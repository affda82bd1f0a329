import * as v from 'valibot'
import { leaf, type Leaf } from './leaf.js'
import { follow, type Follow } from './live.js'
import { readVector, vector, type Vec3, type Vector } from './numbers.js'

/** Where a force or collider stands. */
export const placeEntries = {
  /** In the config's `space`. Default `[0, 0, 0]`. */
  position: v.optional(vector(), [0, 0, 0]),
  /** An object, a ref or `"pointer"` that `position` follows. Default: none. */
  follow: v.optional(follow()),
}

/** A place, or something to follow. */
export function anchor(): Leaf<Vector | Follow, Vec3 | Follow> {
  const followed = follow()
  return leaf(
    { kind: 'anchor' },
    'is not [x, y, z], a Vector3, or something to follow: an Object3D, a DOM element, a ref to one, or "pointer"',
    (value) => (v.is(followed, value) ? value : readVector(value)),
  )
}
