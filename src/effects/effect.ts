import { notOneOf, ParticleConfigError, show } from '../values/error.js'
import { text } from '../values/choices.js'
import { read } from '../values/structure.js'
import type { Kit } from '../config/kit.js'
import type { GivenConfig } from '../config/schema.js'
import type { ParticleConfig } from '../features/config.js'

export const EFFECT_VERSION = 1
export const MAX_LAYERS = 64

/** One named config of an effect. */
export interface EffectLayer extends ParticleConfig {
  /** Its address for sub-emitters, and the end of its tuning key, `effect/layer`. */
  name: string
}

/** Named layers that play together; what an effect file holds. */
export interface EffectConfig {
  /** Where an editor finds the JSON Schema. It is kept, and otherwise ignored. */
  $schema?: string
  version: typeof EFFECT_VERSION
  layers: readonly EffectLayer[]
}

export function layerConfig(kit: Kit, { name, ...config }: EffectLayer, at = ''): GivenConfig {
  return kit.read(config, at)
}

function checkLayer(kit: Kit, layer: EffectLayer, at: string, earlier: readonly EffectLayer[]): void {
  if (typeof layer !== 'object' || !layer)
    throw new ParticleConfigError(at, `${show(layer)} is not a layer, which is an object with a name`)
  const name = read(text(), layer.name, `${at}.name`)
  if (earlier.some((other) => other.name === name))
    throw new ParticleConfigError(`${at}.name`, `${show(name)} is already the name of a layer`)
  kit.resolve(layerConfig(kit, layer, at), undefined, `${at}.`)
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

/** Checks a whole effect and gives it back as it was written. */
export function readEffect(kit: Kit, input: unknown): EffectConfig {
  if (typeof input !== 'object' || !input || Array.isArray(input)) {
    throw new ParticleConfigError('', `${show(input)} is not an effect, which is { version, layers }`)
  }
  const { version, layers } = input as EffectConfig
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
  const keys = ['$schema', 'version', 'layers']
  for (const [key, value] of Object.entries(input)) {
    if (value !== undefined && !keys.includes(key))
      throw new ParticleConfigError(key, `${show(key)} ${notOneOf(key, 'a key of an effect', keys)}`)
  }
  if (!Array.isArray(layers)) throw new ParticleConfigError('layers', `${show(layers)} is not a list`)
  if (layers.length > MAX_LAYERS)
    throw new ParticleConfigError('layers', `${layers.length} layers are too many; the most is ${MAX_LAYERS}`)
  for (let i = 0; i < layers.length; i++) checkLayer(kit, layers[i], `layers[${i}]`, layers.slice(0, i))
  refuseCycles(layers)
  return input as EffectConfig
}
