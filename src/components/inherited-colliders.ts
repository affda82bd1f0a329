'use client'

import { createContext } from 'react'
import type { InheritedCollider } from '../simulation/field.js'

/**
 * Colliders that every field below takes on beside its own. Keep the value's identity steady. A guest's `position`
 * is in the field's space, so give it a `follow` to stay right for a `local` field too.
 */
export const InheritedColliders = /* @__PURE__ */ createContext<readonly InheritedCollider[]>([])
