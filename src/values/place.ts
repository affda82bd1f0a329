import * as v from 'valibot'
import { follow } from './live.js'
import { vector } from './numbers.js'

/** Where a force or collider stands. */
export const placeEntries = {
  /** In the config's `space`. Default `[0, 0, 0]`. */
  position: v.optional(vector(), [0, 0, 0]),
  /** An object, a ref or `"pointer"` that `position` follows. Default: none. */
  follow: v.optional(follow()),
}
