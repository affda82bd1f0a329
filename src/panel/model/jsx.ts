import { toPlain } from '../../effects/plain.js'
import { bracket, print, type Spelling } from '../../effects/print.js'
import { EFFECT_VERSION } from '../../effects/effect.js'
import { fullKit } from '../../features/full-kit.js'
import type { Patch, Tunable } from '../../store/tunable.js'
import { ParticleConfigError } from '../../values/error.js'
import { same } from '../../values/same.js'
import { layerName } from './files.js'
import { configOf, defined, effectOf, hasParticles, layersOf, resolved, optionsOf } from './target-options.js'
import type { StoreSnapshot, TargetOptions } from './target-options.js'

export interface Jsx {
  code: string
  /** The paths of values that only the app's own code can write. A comment stands in for each. */
  missing: string[]
}

const tags: Record<string, string> = {
  emitter: 'Emitter',
  field: 'ParticleField',
}

const javascript: Spelling = {
  key: (key) => (/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)),
  scalar: (value) =>
    typeof value === 'string' ? JSON.stringify(value).replaceAll('<', '\\u003c') : String(value),
}

/** The options without each one that changes nothing when it is laid over `base`. */
function differences(targetOptions: TargetOptions, base: Patch): Patch {
  const needed = { ...(base === targetOptions.base ? targetOptions.given : configOf(targetOptions)) }
  if (!hasParticles(targetOptions.target)) return needed
  const wanted = resolved({ ...base, ...needed })
  for (const key of Object.keys(needed)) {
    // A field's emitters inherit its props, so even one that equals the default has an effect.
    if (targetOptions.target.kind === 'field' && base[key] === undefined) continue
    if (same(resolved({ ...base, ...needed, [key]: base[key] }), wanted)) delete needed[key]
  }
  return needed
}

class Writer {
  readonly missing: string[] = []

  /** Undefined for a value that cannot be written; in a list, only that item is left out. */
  private literal(value: unknown, path: string, listed = false): string | undefined {
    try {
      return print(toPlain(value, path), javascript)
    } catch (error) {
      if (!(error instanceof ParticleConfigError)) throw error
      if (listed || !Array.isArray(value)) return void this.missing.push(path)
      const items = value.map((item, i) => this.literal(item, `${path}[${i}]`, true))
      const lines = items.map((item, i) => (item ? `${item},` : `/* your own ${path}[${i}] */`))
      return `[\n  ${lines.join('\n').replaceAll('\n', '\n  ')}\n]`
    }
  }

  /** JSX decodes entities in a quoted attribute and has no escapes, so only the plainest text goes in one. */
  attributes(props: Patch): string[] {
    return Object.entries(defined(props)).map(([key, value]) => {
      if (typeof value === 'string' && /^[\w #./:-]*$/.test(value)) return `${key}="${value}"`
      const literal = this.literal(value, key)
      return literal === undefined ? `/* your own ${key} */` : value === true ? key : `${key}={${literal}}`
    })
  }

  object(options: Patch, spread?: string): string {
    const pairs = Object.entries(options).map(([key, value]) => {
      const literal = this.literal(value, key)
      return `${key}: ${literal ?? `undefined /* your own ${key} */`}`
    })
    return spread && pairs.length === 0
      ? spread
      : bracket('{', spread ? [`...${spread}`, ...pairs] : pairs, '}')
  }

  element(tag: string, attributes: string[]): Jsx {
    const line = `<${[tag, ...attributes].join(' ')} />`
    const lines = `<${tag}\n  ${attributes.join('\n').replaceAll('\n', '\n  ')}\n/>`
    return { code: line.length <= 100 && !line.includes('\n') ? line : lines, missing: this.missing }
  }

  /** One config, in terms of `preset` if there is one. */
  single(tag: string, name: string, targetOptions: TargetOptions, preset = targetOptions.preset): Jsx {
    const base = preset || targetOptions.target.inherited?.() ? targetOptions.base : {}
    return this.element(tag, this.attributes({ name, preset, ...differences(targetOptions, base) }))
  }
}

function effectJsx(snapshot: StoreSnapshot, effect: Tunable): Jsx {
  const { name } = effect
  const writer = new Writer()
  const { preset, ...props } = effect.written()
  const named = typeof preset === 'string' ? preset : undefined
  const layers = layersOf(snapshot, effect)
  const swapped = (layer: Tunable): unknown =>
    snapshot.overrides[layer.name]?.preset ?? snapshot.overrides[name]?.preset
  if (named && fullKit.presetNames().includes(named) && typeof swapped(layers[0]) !== 'object') {
    const targetOptions = optionsOf(snapshot, layers[0])
    return writer.single('Effect', name, targetOptions, targetOptions.preset ?? named)
  }
  const tuned = snapshot.overrides[name] ?? {}
  // As a prop, a seed counts up through the layers; as an override it is the same in each.
  if (
    named &&
    tuned.seed === undefined &&
    !layers.some((one) => snapshot.overrides[one.name] || swapped(one))
  )
    return writer.element('Effect', writer.attributes({ name, preset, ...props, ...tuned }))
  const written = layers.map((layer, i) => {
    const targetOptions = optionsOf(snapshot, layer)
    return named && !swapped(layer)
      ? writer.object(differences(targetOptions, targetOptions.base), `presets.${named}.layers[${i}]`)
      : writer.object({ name: layerName(effect, layer), ...differences(targetOptions, {}) })
  })
  const literal = bracket('{', [`version: ${EFFECT_VERSION}`, `layers: ${bracket('[', written, ']')}`], '}')
  return writer.element('Effect', [...writer.attributes({ name }), `effect={${literal}}`])
}

/** The element that gives what a target now shows, with only what differs from its preset. */
export function toJsx(snapshot: StoreSnapshot, target: Tunable): Jsx {
  const effect = effectOf(snapshot, target)
  if (effect) return effectJsx(snapshot, effect)
  return new Writer().single(tags[target.kind] ?? target.kind, target.name, optionsOf(snapshot, target))
}
