import { notOneOf, refuse } from '../values/error.js'
import { keepSame } from '../values/same.js'
import type { Sprite } from '../values/sprite.js'
import { read, readGiven, variant } from '../values/structure.js'
import { birthEntries } from './birth.js'
import { emissionEntries } from './emission.js'
import { withoutDefaults, type Entries } from './entries.js'
import { GROUPS, type ConfigFeature, type Group } from './feature.js'
import { layerEntries } from './layer.js'
import { MAX_AUTO_CAPACITY, OUTGROWN } from './limits.js'
import { FRAMED_FACINGS, lookEntries } from './look.js'
import { motionEntries } from './motion.js'
import {
  choiceEntries,
  emitEntries,
  type GivenConfig,
  type KindConfig,
  type ResolvedConfig,
} from './schema.js'
import { spriteOf, texture, withTexture } from './texture.js'

type KindName = 'force' | 'shape' | 'collider'

/** For a word that no listed feature knows: what to say if one that is not listed does. */
export type ExplainMissing = (
  of: KindName | 'option' | 'sprite' | 'preset' | 'feature',
  word: unknown,
) => string | undefined

/** A list of features, and the config that they add up to: its schema, its defaults and its checks. */
export class Kit<Feature extends ConfigFeature = ConfigFeature> {
  /** With all that they require. They are in order of name, so the order of the list changes nothing. */
  readonly features: readonly Feature[]
  /** The one flat config. Types, validation, defaults, the JSON Schema and the panel's controls all come from it. */
  readonly entries: Entries
  /** The same, with what only a layer of an effect takes. */
  readonly layerEntries: Entries
  readonly groups: Record<Group, Entries>
  /** The keys that each emitter has for itself. */
  readonly emitterKeys: readonly (keyof ResolvedConfig)[]
  /** The overrides of `emit`. */
  readonly emitEntries: Entries
  readonly sprites: ReadonlyMap<string, Sprite>
  readonly presets: ReadonlyMap<string, object>
  /** The config of a field or a source that has not been given one: it emits nothing. */
  readonly idle: ResolvedConfig
  private readonly byKind = new Map<string, Feature>()
  private readonly byMember = new Map<PropertyKey, readonly Feature[]>()
  private readonly readPresets = new Map<unknown, GivenConfig>()
  private readonly defaults: ResolvedConfig

  constructor(
    listed: readonly Feature[],
    readonly explainMissing: ExplainMissing = () => undefined,
  ) {
    const all = new Set(listed)
    for (const { requires } of all) requires?.forEach((feature) => all.add(feature as Feature))
    const features = (this.features = [...all].sort((a, b) => (a.name < b.name ? -1 : 1)))
    this.sprites = new Map(features.flatMap(({ name, sprite }) => (sprite ? [[name, sprite]] : [])))
    this.presets = new Map(features.flatMap(({ name, preset }) => (preset ? [[name, preset]] : [])))

    const ownTexture = texture([...this.sprites.keys()], (name) => explainMissing('sprite', name))
    const { birth, motion, look } = choiceEntries({
      shape: this.variantOf('shape'),
      force: this.variantOf('force'),
      collider: this.variantOf('collider'),
      texture: ownTexture,
    })
    const groups: Record<Group, Entries> = (this.groups = {
      emission: { ...emissionEntries },
      birth: { ...birth, ...birthEntries },
      motion: { ...motion, ...motionEntries },
      look: { ...look, ...lookEntries },
    })
    for (const { options } of features)
      for (const group of GROUPS)
        for (const [key, schema] of Object.entries(options?.[group] ?? {}))
          groups[group][key] = withTexture(schema, ownTexture)
    const overrides = withoutDefaults(groups.birth)
    for (const feature of features) Object.assign(groups.motion, feature.nestedOptions?.(overrides))

    this.entries = Object.assign({}, ...Object.values(groups))
    this.layerEntries = { ...this.entries, ...layerEntries }
    this.emitEntries = { ...emitEntries, ...overrides }
    this.emitterKeys = Object.keys({ ...groups.emission, ...groups.birth }) as (keyof ResolvedConfig)[]
    const defaults = Object.entries(this.entries).map(([key, schema]) => [key, read(schema, undefined)])
    this.defaults = Object.fromEntries(defaults)
    this.idle = this.withDefaults({ rate: [0, 0] })
  }

  /** The feature that a checked force, shape or collider is of. */
  featureOf(kind: KindName, { type }: KindConfig): Feature {
    return this.byKind.get(`${kind} ${type}`)!
  }

  /** The features that bring this member. A config may change in every frame, and most features bring few. */
  having(member: keyof Feature): readonly Feature[] {
    let found = this.byMember.get(member)
    if (!found) this.byMember.set(member, (found = this.features.filter((feature) => feature[member])))
    return found
  }

  /** Checks one layer of a merge and puts it in normal form. Layers merge by spreading: later wins. */
  read(input: unknown, at = '', entries = this.entries): GivenConfig {
    return readGiven(entries, input, at, (key) =>
      entries !== this.emitEntries && this.byKind.has(`force ${key}`)
        ? `is a force, not an option; write forces: [{ type: "${key}" }]`
        : this.explainMissing('option', key),
    )
  }

  /** Of one layer or, with `layered`, of any number. */
  presetNames(layered = false): string[] {
    return [...this.presets].filter(([, each]) => layered || !('layers' in each)).map(([name]) => name)
  }

  /** A preset's name or a config, as it is written. With `layered`, it may be an effect. */
  preset(preset: unknown, layered = false): object {
    const found = typeof preset === 'string' ? this.presets.get(preset) : (preset ?? {})
    if (found === undefined) {
      const names = this.presetNames(layered)
      refuse('preset', preset, this.explainMissing('preset', preset) ?? notOneOf(preset, 'a preset', names))
    }
    if (!layered && (found as { layers?: unknown }).layers)
      refuse('preset', preset, 'has layers; play it with <Effect>')
    return found
  }

  /** The same, checked and in normal form. */
  readPreset(preset: unknown): GivenConfig {
    const given = this.readPresets.get(preset) ?? this.read(this.preset(preset), 'preset')
    if (typeof preset === 'string') this.readPresets.set(preset, given)
    return given
  }

  /** `read`, for a config that may name a `preset` to lie over. */
  readWithPreset(input: unknown): GivenConfig {
    const preset = (input as { preset?: unknown } | null | undefined)?.preset
    if (preset === undefined) return this.read(input)
    return { ...this.readPreset(preset), ...this.read({ ...input!, preset: undefined }) }
  }

  /** Fills in the defaults, some of which depend on what is given. */
  withDefaults(given: GivenConfig): ResolvedConfig {
    const config = { ...this.defaults }
    const standing = given.count !== undefined
    if (standing || given.bursts || given.rateOverDistance !== undefined) config.rate = [0, 0]
    if (standing || given.velocity) config.speed = [0, 0]
    if (standing) config.lifetime = [Infinity, Infinity]
    const sprite = this.sprites.get(spriteOf(given.texture)!)
    for (const feature of this.having('defaults')) {
      const defaults = feature.defaults!(given as never, sprite)
      if (defaults) Object.assign(config, this.read(defaults))
    }
    return Object.assign(config, given)
  }

  /**
   * The whole config from merged layers; throws if its values disagree with each other.
   * Whatever is the same as in `previous` keeps its identity, the config itself included.
   */
  resolve(given: GivenConfig, previous?: ResolvedConfig, at = ''): ResolvedConfig {
    const config = this.withDefaults(given)
    const check = (kind: KindName, own: KindConfig, path: string): void => {
      const schema = this.featureOf(kind, own)[kind]!
      for (const [key, needed] of Object.entries(schema.needs ?? {})) {
        const value = own[key as keyof KindConfig]
        if (value && !this.features.some(({ name }) => name === needed))
          refuse(`${at + path}.${key}`, value, this.explainMissing('feature', needed) ?? `needs ${needed}`)
      }
      schema.check?.(own as never, at + path, config)
    }
    if (!this.entries.orientation && FRAMED_FACINGS.some((facing) => facing === config.facing))
      refuse(`${at}facing`, config.facing, this.explainMissing('option', 'orientation')!)
    check('shape', config.shape, 'shape')
    config.forces.forEach((force, i) => check('force', force, `forces[${i}]`))
    config.colliders.forEach((collider, i) => check('collider', collider, `colliders[${i}]`))
    for (const feature of this.having('check'))
      feature.check!(
        config as never,
        at,
        (part, path) => this.resolve(part, undefined, path),
        (shape, path) => check('shape', shape, path),
      )
    return keepSame(previous, config)
  }

  /** What a config asks for that will have no effect. */
  warnings(config: ResolvedConfig): string[] {
    const ageless = config.lifetime[0] === Infinity ? Object.entries(config) : []
    return [
      ...ageless.map(
        ([key, curve]) =>
          key.endsWith('OverLife') && curve && `${key} is not applied, since lifetime is Infinity`,
      ),
      config.count > MAX_AUTO_CAPACITY && config.capacity === undefined && OUTGROWN,
      ...this.having('warnings').flatMap((feature) => feature.warnings!(config as never) ?? []),
    ].filter((warning) => typeof warning === 'string')
  }

  private variantOf(kind: KindName): Entries[string] {
    const schemas = this.features.flatMap((feature) => {
      const schema = feature[kind]?.schema
      if (schema) this.byKind.set(`${kind} ${schema.entries.type.literal}`, feature)
      return schema ?? []
    })
    return variant(`a ${kind}`, schemas, (type) => this.explainMissing(kind, type))
  }
}
