import type { Kit } from '../config/kit.js'
import type { Patch } from './tunable.js'

/** The options of one sort of tunable component. */
export interface Kind<Settings> {
  kind: string
  entries: Readonly<Record<string, unknown>>
  /** Checks a config and fills in its defaults. */
  settle(config: Patch): Settings
}

const kinds: Kind<unknown>[] = []

/** Lets `tune` take a kind's options before any such component has mounted. */
export function defineKind<Settings>(kind: Kind<Settings>): Kind<Settings> {
  kinds.push(kind)
  return kind
}

/** The same for the particles of a kit. */
export function defineParticleKind(kit: Kit): void {
  kinds.unshift({
    kind: 'particles',
    entries: kit.entries,
    // The name may be that of a layer.
    settle: ({ preset, ...config }) =>
      kit.resolve({ ...kit.readPreset(preset), ...kit.read(config, '', kit.layerEntries) }),
  })
}

/** Throws unless some kind could take these options. The error is from one that has them all, or else from particles. */
export function checkUnmounted(overrides: Patch): void {
  const keys = Object.keys(overrides)
  const fitting = kinds.filter(
    ({ kind, entries }) => kind === 'particles' || keys.every((key) => Object.hasOwn(entries, key)),
  )
  let refusal: unknown
  for (const { settle } of fitting) {
    try {
      return void settle(overrides)
    } catch (error) {
      refusal = error
    }
  }
  if (refusal) throw refusal
}
