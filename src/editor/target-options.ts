import { layerEntries } from '../config/layer.js'
import { outline, type Entries } from '../config/outline.js'
import type { FullConfig } from '../features/config.js'
import { fullKit } from '../features/full-kit.js'
import type { ParticleState } from '../store/store.js'
import type { Patch, Tunable } from '../store/tunable.js'
import { same } from '../values/same.js'

export type Tuning = Pick<ParticleState, 'overrides' | 'effects'>
export type StoreSnapshot = Tuning & Pick<ParticleState, 'targets'>

/** A target's options as they now stand, each in the form in which it was written. */
export interface TargetOptions {
  target: Tunable
  /** The options that have an effect on it. */
  entries: Entries
  /** The name of its preset, if that is a built-in one. */
  preset?: string
  /** What lies under its props: the preset or the layer, and whatever its field hands down. */
  base: Patch
  /** Its props, then its overrides. */
  given: Patch
}

export const hasParticles = (target: Tunable): boolean => !!target.kit

export const defined = (patch: Patch | undefined): Patch =>
  Object.fromEntries(Object.entries(patch ?? {}).filter(([, value]) => value !== undefined))

/** A layer's config, and apart from it the keys that only a layer takes. */
export function splitLayer({ name, ...layer }: { name?: unknown }): { own: Patch; config: Patch } {
  const part = (own: boolean): Patch =>
    Object.fromEntries(Object.entries(layer).filter(([key]) => key in layerEntries === own))
  return { own: part(true), config: part(false) }
}

/** A whole config in normal form. */
export const resolved = (config: Patch): Patch => ({
  ...fullKit.withDefaults(fullKit.read(config, '', fullKit.layerEntries)),
})

/** The effect that a target is or belongs to. An effect lists itself, then its layers. */
export function effectOf({ targets }: StoreSnapshot, target: Tunable): Tunable | undefined {
  const lead = targets.slice(0, targets.indexOf(target) + 1).findLast(({ kind }) => kind !== 'layer')
  return lead?.kind === 'effect' ? lead : undefined
}

export const layerName = (effect: Tunable, layer: Tunable): string => layer.name.slice(effect.name.length + 1)

export function layersOf({ targets }: StoreSnapshot, effect: Tunable): Tunable[] {
  const after = targets.slice(targets.indexOf(effect) + 1)
  const end = after.findIndex(({ kind }) => kind !== 'layer')
  return end < 0 ? after : after.slice(0, end)
}

/** Merges as the components do. An effect as a whole shows its first layer, without that layer's own overrides. */
export function optionsOf(snapshot: StoreSnapshot, target: Tunable): TargetOptions {
  const { overrides } = snapshot
  const effect = effectOf(snapshot, target)
  const layers = effect ? layersOf(snapshot, effect) : []
  const shown = (target === effect && layers[0]) || target
  const written = defined(shown.written())
  const layer = shown.kind === 'layer' ? (written.preset as Patch) : {}
  const shared: Record<string, unknown> = { ...written, ...(effect && overrides[effect.name]) }
  const own = target === effect ? undefined : overrides[target.name]
  if (effect && typeof shared.seed === 'number' && overrides[effect.name]?.seed === undefined)
    shared.seed += Math.max(0, layers.indexOf(shown))
  if (own?.keepColor ?? layer.keepColor) delete shared.color
  const { preset, ...given }: Patch = { ...shared, ...own }
  const inherited = target.inherited?.()
  return {
    target,
    entries: inherited ? { ...target.kit!.groups.emission, ...target.kit!.groups.birth } : target.entries,
    preset: typeof preset === 'string' ? preset : undefined,
    base: defined({ ...inherited, ...fullKit.preset(preset), ...splitLayer(layer).own }),
    given,
  }
}

export const configOf = ({ base, given }: TargetOptions): Patch => ({ ...base, ...given })

const lastResolved = new WeakMap<Tunable, { config: Patch; resolved: FullConfig }>()

/** A target's whole config in normal form. It is kept, since an edit of one layer has all of them drawn again. */
export function resolvedOf(options: TargetOptions): FullConfig {
  const config = configOf(options)
  if (!same(lastResolved.get(options.target)?.config, config))
    lastResolved.set(options.target, { config, resolved: resolved(config) as FullConfig })
  return lastResolved.get(options.target)!.resolved
}

/** The value of every option, with the defaults filled in. */
export function valuesOf(targetOptions: TargetOptions): Patch {
  const config = configOf(targetOptions)
  const fallbacks = Object.entries(targetOptions.entries).map(([key, schema]) => [
    key,
    outline(schema).fallback,
  ])
  const defaults = hasParticles(targetOptions.target) ? resolvedOf(targetOptions) : {}
  // Structures keep their written default, so that an edit to one part does not spell out all the others.
  const settled = Object.entries(defaults).filter(([, value]) => !Object.hasOwn(Object(value), 'type'))
  return { ...Object.fromEntries([...fallbacks, ...settled]), ...config }
}
