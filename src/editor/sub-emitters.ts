import type { Patch, Tunable } from '../store/tunable.js'
import { configOf, effectOf, layerName, layersOf, optionsOf, type StoreSnapshot } from './target-options.js'

type Link = Patch & { field: string }

export const linksOf = (config: object | undefined): readonly Link[] =>
  (config as { subEmitters?: Link[] } | undefined)?.subEmitters ?? []

/** Whether sub-emitters can emit into it. */
export const isField = (target: Tunable): boolean =>
  !!target.kit && target.kind !== 'effect' && !target.inherited?.()

function siblingsOf(snapshot: StoreSnapshot, target: Tunable): Map<string, Tunable> {
  const effect = effectOf(snapshot, target)
  return new Map(effect && layersOf(snapshot, effect).map((layer) => [layerName(effect, layer), layer]))
}

/** What a sub-emitter of `sender` means by a name: a layer of the same effect, else any field. */
export const addressedBy = (snapshot: StoreSnapshot, sender: Tunable, name: string): Tunable | undefined =>
  siblingsOf(snapshot, sender).get(name) ??
  snapshot.targets.find((target) => target.name === name && isField(target))

/** The names that a target's sub-emitters can take without making a cycle, its own effect's layers first. */
export function fieldChoices(snapshot: StoreSnapshot, sender: Tunable): string[] {
  const reaches = (from: Tunable | undefined, seen = new Set<Tunable>()): boolean => {
    if (!from || seen.has(from)) return false
    seen.add(from)
    const links = linksOf(configOf(optionsOf(snapshot, from)))
    return from === sender || links.some(({ field }) => reaches(addressedBy(snapshot, from, field), seen))
  }
  const siblings = siblingsOf(snapshot, sender)
  const others = snapshot.targets.filter(
    (target) => isField(target) && ![...siblings.values()].includes(target),
  )
  const names = new Set([...siblings.keys(), ...others.map(({ name }) => name)])
  return [...names].filter((name) => !reaches(addressedBy(snapshot, sender, name)))
}

/** A config whose sub-emitters have new names; `undefined` removes those of a name. It is the same one if none is named. */
export function redirect<Config extends object>(
  config: Config,
  names: ReadonlyMap<string, string | undefined>,
): Config {
  const links = linksOf(config)
  if (!links.some(({ field }) => names.has(field))) return config
  const subEmitters = links.flatMap((link) => {
    const field = names.has(link.field) ? names.get(link.field) : link.field
    return field === undefined ? [] : [{ ...link, field }]
  })
  return { ...config, subEmitters }
}
