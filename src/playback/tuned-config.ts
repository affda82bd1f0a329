import type { Entries } from '../config/entries.js'
import type { Kit } from '../config/kit.js'
import type { GivenConfig, Patch } from '../config/schema.js'
import { keepSame } from '../values/same.js'

/** The layers of one merge, lowest first, each checked and in normal form. What `set` has laid is in `props`. */
export interface Layers {
  preset: GivenConfig
  props: GivenConfig
  tuned: GivenConfig
}

type Overrides = Readonly<Record<string, Patch | undefined>>

/** What the layers are made from. In a layer of an effect, `props` and those that are `shared` are the whole effect's. */
interface Parts {
  preset: GivenConfig
  props: GivenConfig
  sharedSet: GivenConfig
  ownSet: GivenConfig
  sharedTuned: GivenConfig
  ownTuned: GivenConfig
}

export const merge = ({ preset, props, tuned }: Layers): GivenConfig => ({ ...preset, ...props, ...tuned })

/** What `set` has laid, after one more call. Throws for a bad patch. */
export function afterSet(kit: Kit, laid: GivenConfig, patch: unknown, entries?: Entries): GivenConfig {
  return patch === null ? {} : { ...laid, ...kit.read(patch, '', entries) }
}

/** One field's or emitter's preset, props, `set` and store overrides. What is refused leaves the last good value in place. */
export class TunedConfig {
  /** The last good config props, as written. */
  written?: Patch
  /** Replaced only when a value has changed; undefined until there have been good props. */
  layers?: Layers
  /** The tuning keys, weakest first. */
  names: readonly string[] = []
  /** For a layer of an effect: which one. */
  index = 0
  private parts: Parts = { preset: {}, props: {}, sharedSet: {}, ownSet: {}, sharedTuned: {}, ownTuned: {} }
  private overrides: readonly (Patch | undefined)[] = []
  private seen?: Overrides

  /** With `layered` it is a layer of an effect, which is given as its `preset`. */
  constructor(
    private readonly kit: Kit,
    private readonly report: (error: unknown) => void,
    private readonly layered = false,
  ) {}

  /** The options that it takes for itself. */
  get entries(): Entries {
    return this.layered ? this.kit.layerEntries : this.kit.entries
  }

  write(written: Patch, names: readonly string[]): void {
    if (names.join('\n') !== this.names.join('\n')) {
      this.names = names
      this.seen = undefined
    }
    this.take(written, this.overrides)
  }

  /** Takes in the store's overrides, if they have changed. */
  sync(all: Overrides): void {
    // Apart from the rest, since a function whose closures capture anything allocates on every call.
    if (all !== this.seen && this.written) this.takeOverrides(all, this.written)
  }

  /** The layers as they would be with other overrides under one of the names. Throws if those are bad. */
  withOverrides(name: string, patch: Patch): Layers {
    const overrides = this.names.map((other, i) => (other === name ? patch : this.overrides[i]))
    return this.combine(this.read(this.written ?? {}, overrides))
  }

  /** Lays a patch over the props. Throws, having changed nothing, if it is bad or `check` throws. */
  set(patch: unknown, check: (layers: Layers) => void): void {
    this.prepareSet({ ownSet: afterSet(this.kit, this.parts.ownSet, patch, this.entries) }, check)()
  }

  /** The same for all that an effect's `set` has laid, which `check`s each layer before it changes any. */
  prepareSet(
    change: Partial<Pick<Parts, 'sharedSet' | 'ownSet'>>,
    check?: (layers: Layers) => void,
  ): () => void {
    const parts = { ...this.parts, ...change }
    const layers = this.written && keepSame(this.layers, this.combine(parts))
    if (layers && layers !== this.layers) check?.(layers)
    return () => Object.assign(this, { parts, layers })
  }

  private takeOverrides(all: Overrides, written: Patch): void {
    this.seen = all
    const overrides = this.names.map((name) => all[name])
    const { length } = this.overrides
    if (overrides.length !== length || overrides.some((patch, i) => patch !== this.overrides[i]))
      this.take(written, overrides)
  }

  private read({ preset, ...props }: Patch, overrides: readonly (Patch | undefined)[]): Parts {
    const { kit, layered, entries } = this
    const { preset: sharedPreset, ...shared } = (layered && overrides[0]) || {}
    const { preset: ownPreset = sharedPreset, ...own } = overrides[layered ? 1 : 0] ?? {}
    const written = layered ? kit.read(preset, 'preset', entries) : undefined
    // A layer that is tuned to another preset keeps its place in the effect.
    const { position, rotation, scale, keepColor, visible } = written ?? {}
    const kept = layered && kit.read({ position, rotation, scale, keepColor, visible }, '', entries)
    return {
      ...this.parts,
      preset:
        written && ownPreset === undefined ? written : { ...kit.readPreset(ownPreset ?? preset), ...kept },
      props: kit.read(props),
      sharedTuned: kit.read(shared),
      ownTuned: kit.read(own, '', entries),
    }
  }

  private combine({ preset, props, sharedSet, ownSet, sharedTuned, ownTuned }: Parts): Layers {
    const shared = { ...props, ...sharedSet }
    const tuned = { ...sharedTuned }
    // One seed for all would give layers of the same shape the very same particles.
    if (shared.seed !== undefined) shared.seed += this.index
    if (ownTuned.keepColor ?? ownSet.keepColor ?? preset.keepColor) {
      delete shared.color
      delete tuned.color
    }
    return { preset, props: Object.assign(shared, ownSet), tuned: Object.assign(tuned, ownTuned) }
  }

  private take(written: Patch, overrides: readonly (Patch | undefined)[]): void {
    try {
      this.parts = this.read(written, overrides)
      this.layers = keepSame(this.layers, this.combine(this.parts))
      this.written = written
      this.overrides = overrides
    } catch (error) {
      this.report(error)
    }
  }
}
