import type { EffectConfig } from '../effects/effect.js'
import { byName } from '../store/store.js'
import type { Patch } from '../store/tunable.js'
import { same } from '../values/same.js'
import { defined, type Tuning } from './target-options.js'

/** What an edit does to a store. It names single options, so that undoing it leaves all others as they then are. */
export interface Change {
  /** New values for some options of some names; `undefined` removes an override. */
  overrides?: Readonly<Record<string, Patch>>
  /** `undefined` gives an effect its own layers back. */
  effects?: Readonly<Record<string, EffectConfig | undefined>>
  /** The name to select. */
  chosen?: string
}

/** One change that does all of these in turn. */
export function combine(...changes: Change[]): Change {
  const overrides = byName<Patch>()
  for (const change of changes)
    for (const [name, patch] of Object.entries(change.overrides ?? {}))
      overrides[name] = { ...overrides[name], ...patch }
  return {
    overrides,
    effects: byName(...changes.map(({ effects }) => effects ?? {})),
    chosen: changes.findLast(({ chosen }) => chosen !== undefined)?.chosen,
  }
}

/** Leaves a name with these overrides and no others. */
export function replaceOverrides({ overrides }: Tuning, name: string, patch: Patch = {}): Change {
  const removed = Object.keys(overrides[name] ?? {}).map((key) => [key, undefined])
  return { overrides: { [name]: { ...Object.fromEntries(removed), ...patch } } }
}

/** The parts of a store's state that a change replaces, and the change that takes it back. */
export function planChange(tuning: Tuning, change: Change): { next: Partial<Tuning>; inverse: Change } {
  const next: Partial<Tuning> = {}
  const inverses: Change[] = []
  const put = <Part extends keyof Tuning>(part: Part, name: string, value: unknown): void => {
    next[part] = byName(defined({ ...(next[part] ?? tuning[part]), [name]: value })) as Tuning[Part]
  }
  for (const [name, patch] of Object.entries(change.overrides ?? {})) {
    const before = tuning.overrides[name] ?? {}
    const keys = Object.keys(patch).filter((key) => !same(before[key], patch[key]))
    if (keys.length === 0) continue
    const after = defined({ ...before, ...patch })
    put('overrides', name, Object.keys(after).length > 0 ? after : undefined)
    inverses.push({ overrides: { [name]: Object.fromEntries(keys.map((key) => [key, before[key]])) } })
  }
  for (const [name, effect] of Object.entries(change.effects ?? {})) {
    if (same(tuning.effects[name], effect)) continue
    put('effects', name, effect)
    inverses.push({ effects: { [name]: tuning.effects[name] } })
  }
  return { next, inverse: combine(...inverses) }
}

/** The change that takes a name back to its props: with `layers`, an effect's layers too. */
export function resetOf(tuning: Tuning, name: string, layers: boolean): Change {
  const names = Object.keys(tuning.overrides).filter(
    (other) => other === name || (layers && other.startsWith(`${name}/`)),
  )
  return combine(...names.map((other) => replaceOverrides(tuning, other)), { effects: { [name]: undefined } })
}
