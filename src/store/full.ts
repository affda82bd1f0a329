// The store as the entries with every feature export it. Whatever gives an app the store, even in a chunk that has no
// component, also teaches `tune` their options. These are constants because a bundler would look through a re-export.
import { fullKit } from '../features/full-kit.js'
import { defineParticleKind } from './kinds.js'
import * as provider from './provider.js'
import * as store from './store.js'

defineParticleKind(fullKit)

/** The store that every component uses unless a `<ParticleStoreProvider>` gives it another. */
export const particleStore = store.particleStore
/** A store of its own, for a `<ParticleStoreProvider>`. */
export const createParticleStore = store.createParticleStore
/** Reads the nearest store, and renders again when the selected value changes. */
export const useParticleStore = provider.useParticleStore
