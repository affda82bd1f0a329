'use client'

import { createContext } from 'react'
import type { InheritedCollider } from '../simulation/settings.js'

/**
 * Colliders that every field below takes on beside its own. Keep the value's identity steady. Their `position`
 * is in the field's space, so give each a `follow` to stay right for a `local` field too.
 */
export const InheritedColliders = /* @__PURE__ */ createContext<readonly InheritedCollider[]>([])
