import type { Kit } from '../../config/kit.js'
import type { GivenConfig } from '../../config/schema.js'
import type { ParticleState } from '../../store/store.js'
import type { Patch } from '../../store/tunable.js'
import { keepSame } from '../../values/same.js'

/** The layers of one merge, lowest first, each checked and in normal form. */
export interface Layers {
  preset: GivenConfig
  props: GivenConfig
  tuned: GivenConfig
}

/** One component's preset, props and store overrides. A layer that is refused leaves its last good value in place. */
export class TunedConfig {
  /** The last good config props, as written. */
  written?: Patch
  /** Replaced only when a value has changed; undefined until there have been good props. */
  layers?: Layers
  /** The tuning keys, weakest first. */
  names: readonly string[] = []
  private overrides: readonly (Patch | undefined)[] = []
  private seen?: ParticleState['overrides']

  constructor(
    private readonly kit: Kit,
    private readonly report: (error: unknown) => void,
  ) {}

  write(written: Patch, names: readonly string[]): void {
    if (names.join('\n') !== this.names.join('\n')) {
      this.names = names
      this.seen = undefined
    }
    this.take(written, this.overrides)
  }

  /** Takes in the store's overrides, if they have changed. */
  sync(all: ParticleState['overrides']): void {
    // Apart from the rest, since a function whose closures capture anything allocates on every call.
    if (all !== this.seen && this.written) this.takeOverrides(all, this.written)
  }

  private takeOverrides(all: ParticleState['overrides'], written: Patch): void {
    this.seen = all
    const overrides = this.names.map((name) => all[name])
    const { length } = this.overrides
    if (overrides.length !== length || overrides.some((patch, i) => patch !== this.overrides[i]))
      this.take(written, overrides)
  }

  /** The layers as they would be with other overrides under one of the names. Throws if those are bad. */
  withOverrides(name: string, patch: Patch): Layers {
    return this.read(
      this.written ?? {},
      this.names.map((other, i) => (other === name ? patch : this.overrides[i])),
    )
  }

  private read(written: Patch, overrides: readonly (Patch | undefined)[]): Layers {
    const { preset, ...props } = written
    const { preset: tunedPreset, ...tuned } = overrides.reduce<Patch>(
      (all, patch) => ({ ...all, ...patch }),
      {},
    )
    return {
      preset: this.kit.readPreset(tunedPreset ?? preset),
      props: this.kit.read(props),
      tuned: this.kit.read(tuned),
    }
  }

  private take(written: Patch, overrides: readonly (Patch | undefined)[]): void {
    try {
      this.layers = keepSame(this.layers, this.read(written, overrides))
      this.written = written
      this.overrides = overrides
    } catch (error) {
      this.report(error)
    }
  }
}
