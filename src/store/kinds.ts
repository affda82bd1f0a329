import { resolveConfig } from '../config/resolve.js'
import { readWithPreset } from '../presets/lookup.js'
import type { Patch } from './tunable.js'

/** The options of a tunable component that is not made of particles. */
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

/** Throws unless particles, or else a kind that has all these options, could take them. */
export function checkUnmounted(overrides: Patch): void {
  try {
    resolveConfig(readWithPreset(overrides))
  } catch (error) {
    const keys = Object.keys(overrides)
    const kind = kinds.find(({ entries }) => keys.every((key) => Object.hasOwn(entries, key)))
    if (!kind) throw error
    kind.settle(overrides)
  }
}
