import { outline, type Entries } from '../../config/outline.js'
import { fullKit } from '../../features/full-kit.js'
import type { ParticleState } from '../../store/store.js'
import type { Patch, Tunable } from '../../store/tunable.js'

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

/** A whole config in normal form. */
export const resolved = (config: Patch): Patch => ({ ...fullKit.withDefaults(fullKit.read(config)) })

/** The effect that a target is or belongs to. An effect lists itself, then its layers. */
export function effectOf({ targets }: StoreSnapshot, target: Tunable): Tunable | undefined {
  const lead = targets.slice(0, targets.indexOf(target) + 1).findLast(({ kind }) => kind !== 'layer')
  return lead?.kind === 'effect' ? lead : undefined
}

export function layersOf({ targets }: StoreSnapshot, effect: Tunable): Tunable[] {
  const after = targets.slice(targets.indexOf(effect) + 1)
  const end = after.findIndex(({ kind }) => kind !== 'layer')
  return end < 0 ? after : after.slice(0, end)
}

/** An effect as a whole shows its first layer, without that layer's own overrides. */
export function optionsOf(snapshot: StoreSnapshot, target: Tunable): TargetOptions {
  const { overrides } = snapshot
  const effect = effectOf(snapshot, target)
  const shown = (target === effect && layersOf(snapshot, target)[0]) || target
  const { preset, ...given }: Patch = {
    ...defined(shown.written()),
    ...(effect && overrides[effect.name]),
    ...overrides[target.name],
  }
  const inherited = target.inherited?.()
  return {
    target,
    entries: inherited ? { ...target.kit!.groups.emission, ...target.kit!.groups.birth } : target.entries,
    preset: typeof preset === 'string' ? preset : undefined,
    base: { ...inherited, ...defined(fullKit.preset(preset) as Patch) },
    given,
  }
}

export const configOf = ({ base, given }: TargetOptions): Patch => ({ ...base, ...given })

/** The value of every option, with the defaults filled in. */
export function valuesOf(targetOptions: TargetOptions): Patch {
  const config = configOf(targetOptions)
  const fallbacks = Object.entries(targetOptions.entries).map(([key, schema]) => [
    key,
    outline(schema).fallback,
  ])
  const defaults = hasParticles(targetOptions.target) ? resolved(config) : {}
  // Structures keep their written default, so that an edit to one part does not spell out all the others.
  const settled = Object.entries(defaults).filter(([, value]) => !Object.hasOwn(Object(value), 'type'))
  return { ...Object.fromEntries([...fallbacks, ...settled]), ...config }
}
