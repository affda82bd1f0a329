import * as v from 'valibot'
import { idsIn } from './attachments.js'

/** Version 2 differs from 1 only in that it refers to attachments. */
const savedSchema = v.object({
  version: v.picklist([1, 2]),
  // `particles` is false for a target with a schema of its own, which only it can check.
  overrides: v.array(v.object({ name: v.string(), particles: v.boolean(), patch: v.looseObject({}) })),
  effects: v.array(v.object({ name: v.string(), effect: v.unknown() })),
})
type Saved = v.InferOutput<typeof savedSchema>

/** The JSON of each override and each list of layers, by `entryKey`. These are the units in which two tabs' work is merged. */
export type Entries = Map<string, string>
/** New values for some entries; `undefined` removes one. */
export type Edits = Map<string, string | undefined>

export interface SavedTuning {
  entries: Entries
  /** The names of the targets that are not particles. */
  ownSchemas: Set<string>
}

/** Of one option of a name or, with none, of its layers. */
export const entryKey = (name: string, option?: string): string =>
  JSON.stringify(option === undefined ? [name] : [name, option])

export const splitKey = (key: string): [name: string, option?: string] => JSON.parse(key)

export function differences(before: Entries, now: Entries): Edits {
  const keys = [...before.keys(), ...now.keys()].filter((key) => before.get(key) !== now.get(key))
  return new Map(keys.map((key) => [key, now.get(key)]))
}

export function applyEdits(entries: Entries, edits: Edits): void {
  for (const [key, json] of edits) {
    if (json === undefined) entries.delete(key)
    else entries.set(key, json)
  }
}

export function parseTuning(text: string | null): SavedTuning {
  const { overrides = [], effects = [] } = text === null ? {} : v.parse(savedSchema, JSON.parse(text))
  const entries: Entries = new Map(
    effects.map(({ name, effect }) => [entryKey(name), JSON.stringify(effect)]),
  )
  for (const { name, patch } of overrides)
    for (const [option, value] of Object.entries(patch))
      entries.set(entryKey(name, option), JSON.stringify(value))
  return {
    entries,
    ownSchemas: new Set(overrides.flatMap(({ name, particles }) => (particles ? [] : [name]))),
  }
}

export function printTuning({ entries, ownSchemas }: SavedTuning): string {
  const patches = new Map<string, Record<string, unknown>>()
  const effects: Saved['effects'] = []
  for (const [key, json] of entries) {
    const [name, option] = splitKey(key)
    if (option === undefined) effects.push({ name, effect: JSON.parse(json) })
    else patches.set(name, { ...patches.get(name), [option]: JSON.parse(json) })
  }
  return JSON.stringify({
    version: idsIn([...entries.values()].join()).length > 0 ? 2 : 1,
    overrides: [...patches].map(([name, patch]) => ({ name, particles: !ownSchemas.has(name), patch })),
    effects,
  } satisfies Saved)
}
