'use client'

import { createContext, useContext, useState, type ReactNode } from 'react'
import { useStore } from 'zustand'
import { createParticleStore, particleStore, type ParticleState, type ParticleStore } from './store.js'

export const StoreContext = /* @__PURE__ */ createContext(particleStore)

export interface ParticleStoreProviderProps {
  /** From `createParticleStore`. Default: a new one that lasts as long as the provider. */
  store?: ParticleStore
  /** The canvases, panels and components that use it. */
  children?: ReactNode
}

/** Gives everything inside it a store of its own, in place of `particleStore`. */
export function ParticleStoreProvider({ store, children }: ParticleStoreProviderProps): ReactNode {
  const [own] = useState(createParticleStore)
  return <StoreContext value={store ?? own}>{children}</StoreContext>
}

/** Reads the nearest store, and renders again when the selected value changes. */
export function useParticleStore<Selected = ParticleState>(
  selector?: (state: ParticleState) => Selected,
): Selected {
  return useStore(useContext(StoreContext), selector!)
}
