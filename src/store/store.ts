import { createStore, type StoreApi } from 'zustand/vanilla'
import type { EffectConfig } from '../effects/effect.js'
import type { EmitOverrides, LayerConfig, ParticleConfig } from '../features/config.js'
import type { ParticleHandle } from '../playback/handle.js'
import type { PresetProp } from '../presets/all.js'
import type { PlayHandle } from '../simulation/plays/play.js'
import { boolean, text } from '../values/choices.js'
import { ParticleConfigError, show } from '../values/error.js'
import { number } from '../values/numbers.js'
import { read } from '../values/structure.js'
import { NamedCalls } from './calls.js'
import { checkUnmounted } from './kinds.js'
import type { Patch, Tunable } from './tunable.js'

/** What `tune` takes. Entry points with tunable things of their own add their options to it. */
export interface TunePatch extends ParticleConfig, PresetProp {}

export interface ParticleState {
  /** What `tune` has laid over the props, by name. */
  overrides: Readonly<Record<string, Patch | undefined>>
  /** Effect files that the panel has opened, by name. Each plays in place of that `<Effect>`'s own. */
  effects: Readonly<Record<string, EffectConfig | undefined>>
  /** All that is mounted with a `name`. */
  targets: readonly Tunable[]
  /** Multiplies every field's `timeScale`. Default 1. */
  timeScale: number
  /** Freezes every field. Default false. */
  paused: boolean
  /** Multiplies every rate and count, but not `emit`'s, from 0 to 4. Above 0, a count stays at least 1. Default 1. */
  quality: number
  /** Hold endless effects still for a user whose system asks for reduced motion. Default false. */
  respectReducedMotion: boolean
  /** Overrides options of everything with that `name`, from the next frame. Throws on a bad value, changing nothing. */
  tune(name: string, patch: TunePatch | (LayerConfig & PresetProp)): void
  /** `spawn`, on the first thing with that `name`, or on the layer `effect/layer`. It waits 10 s for one to mount. */
  spawn(name: string, options?: Parameters<ParticleHandle['spawn']>[0]): PlayHandle
  /** The same for `emit`. */
  emit(name: string, count: number, overrides?: EmitOverrides): number
  /** Drops the overrides and the opened file of that `name`, or of all names. */
  reset(name?: string): void
  /** From 0 to 100. Like the other setters, it throws on a bad value. */
  setTimeScale(timeScale: number): void
  /** Sets `paused`. */
  setPaused(paused: boolean): void
  /** From 0 to 4. */
  setQuality(quality: number): void
  /** Sets `respectReducedMotion`. */
  setRespectReducedMotion(respect: boolean): void
}

export type ParticleStore = StoreApi<ParticleState>

export const TIME_SCALE_LIMITS = { min: 0, max: 100 }
export const QUALITY_LIMITS = { min: 0, max: 4 }

/** With no prototype, so that any name at all is only a name. */
export const byName = <Value>(...layers: Record<string, Value>[]): Record<string, Value> =>
  Object.assign(Object.create(null), ...layers)

function without<Value>(all: Record<string, Value>, name?: string): Record<string, Value> {
  const rest = byName(name === undefined ? {} : all)
  delete rest[name!]
  return rest
}

/** A store of its own, for a `<ParticleStoreProvider>`. */
export function createParticleStore(): ParticleStore {
  const calls = new NamedCalls(() => store.getState().targets)
  const store: ParticleStore = createStore<ParticleState>((set, get) => ({
    overrides: byName(),
    effects: byName(),
    targets: [],
    timeScale: 1,
    paused: false,
    quality: 1,
    respectReducedMotion: false,
    tune(name, patch) {
      read(text(), name, 'name')
      if (typeof patch !== 'object' || !patch || Array.isArray(patch)) {
        throw new ParticleConfigError('patch', `${show(patch)} is not an object of options`)
      }
      const { overrides, targets } = get()
      const given = Object.entries(patch).filter(([, value]) => value !== undefined)
      const merged = { ...overrides[name], ...Object.fromEntries(given) }
      const named = targets.filter((target) => target.name === name)
      for (const target of named) target.check(merged)
      if (named.length === 0) checkUnmounted(merged)
      set({ overrides: byName<Patch | undefined>(overrides, { [name]: merged }) })
    },
    spawn: (name, options) => calls.spawn(name, options),
    emit: (name, count, overrides) => calls.emit(name, count, overrides),
    reset: (name) =>
      set({ overrides: without(get().overrides, name), effects: without(get().effects, name) }),
    setTimeScale: (timeScale) => set({ timeScale: read(number(TIME_SCALE_LIMITS), timeScale, 'timeScale') }),
    setPaused: (paused) => set({ paused: read(boolean(), paused, 'paused') }),
    setQuality: (quality) => set({ quality: read(number(QUALITY_LIMITS), quality, 'quality') }),
    setRespectReducedMotion: (respect) =>
      set({ respectReducedMotion: read(boolean(), respect, 'respectReducedMotion') }),
  }))
  store.subscribe(({ targets }, before) => targets !== before.targets && calls.runWaiting())
  return store
}

/** The store that every component uses unless a `<ParticleStoreProvider>` gives it another. */
export const particleStore: ParticleStore = /* @__PURE__ */ createParticleStore()

/** Lists a mounted thing in `targets`, and returns what takes it off again. */
export function register(store: ParticleStore, target: Tunable): () => void {
  store.setState(({ targets }) => ({ targets: targets.concat(target) }))
  return () =>
    store.setState(({ targets }) => {
      const index = targets.indexOf(target)
      return index < 0 ? {} : { targets: targets.toSpliced(index, 1) }
    })
}
