import { notOneOf, ParticleConfigError, refuse, show } from '../values/error.js'
import { text } from '../values/choices.js'
import { read } from '../values/structure.js'
import type { Kit } from '../config/kit.js'
import { MAX_EFFECT_CAPACITY } from '../config/limits.js'
import type { LayerConfig } from '../features/config.js'
import { changeUrls, resolveBase, resolveUrl } from './urls.js'

export const EFFECT_VERSION = 1
export const MAX_LAYERS = 64
export const EFFECT_KEYS = ['$schema', 'version', 'base', 'layers', 'images']

/** One named config of an effect. */
export interface EffectLayer extends LayerConfig {
  /** Its address for sub-emitters, and the end of its tuning key, `effect/layer`. */
  name: string
}

/** Named layers that play together; what an effect file holds. */
export interface EffectConfig {
  /** Where an editor finds the JSON Schema. It is kept, and otherwise ignored. */
  $schema?: string
  version: typeof EFFECT_VERSION
  /** The folder against which its URLs resolve, itself relative to the file. Default: they resolve against the page. */
  base?: string
  layers: readonly EffectLayer[]
  /** URLs by name, for which a layer writes `"#name"`. `serializeEffect` puts a picture here that is used twice. */
  images?: Readonly<Record<string, string>>
}

/** A value as TypeScript sees it in an imported `.json` file: any string for a word, and a list for a tuple. */
type Widened<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends readonly (infer Item)[]
      ? readonly Widened<Item>[]
      : Value extends
            | { isTexture: true }
            | { isObject3D: true }
            | { isBufferGeometry: true }
            | { isMaterial: boolean }
            | { current: unknown }
            | ((...args: never) => unknown)
            | Element
            | ArrayBufferView
        ? never
        : Value extends object
          ? { [Key in keyof Value]?: Widened<Value[Key]> }
          : Value

/** An effect, or an imported effect file. Either is checked when it is played. */
export type EffectInput =
  | EffectConfig
  | (Omit<EffectConfig, 'version' | 'layers'> & {
      version: number
      layers: readonly (Widened<EffectLayer> & { name: string })[]
    })

function checkLayer(kit: Kit, layer: EffectLayer, at: string, earlier: readonly EffectLayer[]): void {
  if (typeof layer !== 'object' || !layer)
    throw new ParticleConfigError(at, `${show(layer)} is not a layer, which is an object with a name`)
  const name = read(text(), layer.name, `${at}.name`)
  if (earlier.some((other) => other.name === name))
    throw new ParticleConfigError(`${at}.name`, `${show(name)} is already the name of a layer`)
  kit.resolve(kit.read({ ...layer, name: undefined }, at, kit.layerEntries), undefined, `${at}.`)
}

function refuseCycles(layers: readonly EffectLayer[]): void {
  const cleared = new Set<EffectLayer>()
  const visit = (layer: EffectLayer | undefined, route: string[]): void => {
    if (!layer || cleared.has(layer)) return
    layer.subEmitters?.forEach(({ field }, i) => {
      if (route.includes(field)) {
        const cycle = [...route.slice(route.indexOf(field)), field].join(' → ')
        const path = `layers[${layers.indexOf(layer)}].subEmitters[${i}].field`
        throw new ParticleConfigError(path, `${show(field)} makes a cycle of sub-emitters: ${cycle}`)
      }
      visit(
        layers.find(({ name }) => name === field),
        [...route, field],
      )
    })
    cleared.add(layer)
  }
  layers.forEach((layer) => visit(layer, [layer.name]))
}

/** Puts the `images` where the layers name them. */
function withImages(kit: Kit, { images, ...effect }: EffectConfig): EffectConfig {
  if (typeof images !== 'object' || !images || Array.isArray(images))
    throw new ParticleConfigError('images', `${show(images)} is not an object of URLs`)
  const layers = changeUrls(kit, effect.layers, (url) => {
    if (!url.startsWith('#')) return url
    const name = url.slice(1)
    if (Object.hasOwn(images, name)) return read(text(), images[name], `images.${name}`)
    throw new ParticleConfigError(
      'images',
      `${show(name)} ${notOneOf(name, 'one of the images', Object.keys(images))}`,
    )
  })
  return { ...effect, layers }
}

/** Checks an effect, and gives its layers as they are played: with their URLs resolved. */
export function layersOf(kit: Kit, input: unknown): readonly EffectLayer[] {
  const { base, layers } = readEffect(kit, input)
  if (base === undefined) return layers
  const folder = resolveBase(base)
  return changeUrls(kit, layers, (url) => resolveUrl(url, folder))
}

/** Checks a whole effect and gives it back as it was written, but with its `images` in the layers that use them. */
export function readEffect(kit: Kit, input: unknown): EffectConfig {
  if (typeof input !== 'object' || !input || Array.isArray(input)) {
    throw new ParticleConfigError('', `${show(input)} is not an effect, which is { version, layers }`)
  }
  const { version, base, layers, images } = input as EffectConfig
  if (version !== EFFECT_VERSION) {
    const advice =
      version > EFFECT_VERSION
        ? 'is newer than this release reads; update r3f-particle-kit'
        : 'is not an effect version'
    throw new ParticleConfigError(
      'version',
      `${show(version)} ${advice} (it reads version ${EFFECT_VERSION})`,
    )
  }
  for (const [key, value] of Object.entries(input)) {
    if (value !== undefined && !EFFECT_KEYS.includes(key))
      throw new ParticleConfigError(key, `${show(key)} ${notOneOf(key, 'a key of an effect', EFFECT_KEYS)}`)
  }
  if (base !== undefined && typeof base !== 'string')
    throw new ParticleConfigError('base', `${show(base)} is not a URL`)
  if (!Array.isArray(layers)) throw new ParticleConfigError('layers', `${show(layers)} is not a list`)
  if (layers.length > MAX_LAYERS)
    throw new ParticleConfigError('layers', `${layers.length} layers are too many; the most is ${MAX_LAYERS}`)
  for (let i = 0; i < layers.length; i++) checkLayer(kit, layers[i], `layers[${i}]`, layers.slice(0, i))
  refuseCycles(layers)
  let capacity = 0
  layers.forEach((layer: EffectLayer, i) => {
    if (layer.simulate !== 'gpu') capacity += layer.capacity ?? 0
    if (capacity > MAX_EFFECT_CAPACITY)
      refuse(
        `layers[${i}].capacity`,
        layer.capacity,
        `brings the effect to ${capacity} particles; the most is ${MAX_EFFECT_CAPACITY}`,
      )
  })
  return images === undefined ? (input as EffectConfig) : withImages(kit, input as EffectConfig)
}
