import { outline, type Entries } from '../../config/outline.js'
import { EFFECT_VERSION, MAX_LAYERS, readEffect, type EffectLayer } from '../../effects/effect.js'
import { fullKit } from '../../features/full-kit.js'
import { ParticleConfigError } from '../../values/error.js'
import { same } from '../../values/same.js'
import { read } from '../../values/structure.js'
import type { ImportedEffect, ImportNote } from '../result.js'
import type { Draft } from './draft.js'
import { short } from './write-values.js'

type Values = Record<string, unknown>

/** Their defaults depend on other keys, so only the whole config can tell whether they may go. */
const DEPENDENT = ['rate', 'speed', 'lifetime', 'lit', 'nearFade']

function shorten(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? short(value) : value
  if (Array.isArray(value)) return value.map(shorten)
  if (typeof value !== 'object' || !value) return value
  const given = Object.entries(value).filter(([, part]) => part !== undefined)
  return Object.fromEntries(given.map(([key, part]) => [key, shorten(part)]))
}

/** In the schema's order, without the keys that say what it says anyway. */
function withoutDefaults(entries: Entries, values: Values, kept: readonly string[] = []): Values {
  const result: Values = 'type' in values ? { type: values.type } : {}
  for (const key in entries) {
    if (!(key in values)) continue
    const { optional, fallback } = outline(entries[key])
    const normal = (value: unknown): unknown => read(entries[key] as never, value)
    const needless = optional && fallback !== undefined && same(normal(values[key]), normal(undefined))
    if (!needless || kept.includes(key)) result[key] = pruned(entries[key], values[key])
  }
  return result
}

function pruned(schema: unknown, value: unknown): unknown {
  const part = outline(schema)
  if (part.form === 'leaf' || !value) return value
  if (part.form === 'list') return (value as unknown[]).map((item) => pruned(part.item, item))
  const values = value as Values
  return withoutDefaults(part.form === 'record' ? part.entries : part.kinds[values.type as string], values)
}

const resolve = (layer: object): Values => ({
  ...fullKit.resolve(fullKit.read({ ...layer, name: undefined }, '', fullKit.layerEntries)),
})

/** A value that the kit refuses, such as an absurd count, costs the layer that key and not the whole effect. */
function valid(draft: Draft): Values {
  const layer = shorten(draft.config) as Values
  for (;;) {
    try {
      resolve(layer)
      return layer
    } catch (error) {
      const key = error instanceof ParticleConfigError ? /^\w*/.exec(error.path)![0] : ''
      if (!(key in layer)) throw error
      draft.dropped(key, `The kit refuses what this converts to. ${(error as Error).message}`)
      delete layer[key]
    }
  }
}

function tidy(draft: Draft): EffectLayer {
  const { name, position, rotation, scale, visible, ...config } = valid(draft)
  const layer = shorten({
    name,
    position,
    rotation,
    scale,
    visible: visible === false ? false : undefined,
    ...withoutDefaults(fullKit.entries, config, DEPENDENT),
  }) as Values
  const defaults = resolve({ ...layer, ...Object.fromEntries(DEPENDENT.map((key) => [key, undefined])) })
  for (const key of DEPENDENT)
    if (key in layer && same(read(fullKit.entries[key] as never, layer[key]), defaults[key]))
      delete layer[key]
  return layer as unknown as EffectLayer
}

/** Cuts each link to a layer that is not there, or that would come round to its own layer again. */
function cutLinks(drafts: readonly Draft[], setting: string): void {
  const byName = new Map(drafts.map((draft) => [draft.config.name, draft]))
  const cleared = new Set<Draft>()
  const visit = (draft: Draft, route: readonly Draft[]): void => {
    if (cleared.has(draft)) return
    draft.config.subEmitters = draft.config.subEmitters?.filter(({ field }) => {
      const target = byName.get(field)
      if (target && !route.includes(target)) return (visit(target, [...route, target]), true)
      draft.dropped(setting, `"${field}" ${target ? 'would set itself off without end' : 'was left out'}.`)
      return false
    })
    cleared.add(draft)
  }
  for (const draft of drafts) visit(draft, [draft])
}

export type Conversion = Required<Pick<ImportedEffect, 'effect' | 'files' | 'notes'>>

/**
 * The effect of some layers, which are in drawing order, checked by the kit's own reader.
 * `names` are the source's own for a layer and for a sub-emitter.
 */
export function finish(
  all: readonly Draft[],
  notes: readonly ImportNote[],
  names: { layer: string; link: string },
): Conversion {
  const drafts = all.slice(0, MAX_LAYERS)
  for (const extra of all.slice(MAX_LAYERS))
    extra.dropped(names.layer, `An effect has at most ${MAX_LAYERS} layers.`)
  cutLinks(drafts, names.link)
  const layers = drafts.map(tidy)
  const text = JSON.stringify(layers)
  const assets = drafts.flatMap((draft) => draft.assets).filter(({ url }) => text.includes(url))
  return {
    effect: readEffect(fullKit, { version: EFFECT_VERSION, base: './', layers }),
    files: Object.fromEntries(assets.map(({ url, bytes }) => [url, bytes])),
    notes: [...notes, ...all.flatMap((draft) => draft.notes)],
  }
}
