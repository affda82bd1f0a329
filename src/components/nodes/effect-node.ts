import type { Object3D } from 'three'
import type { GivenConfig } from '../../config/schema.js'
import { layersOf, type EffectLayer } from '../../effects/effect.js'
import type { LayerConfig } from '../../features/config.js'
import { EffectControls } from '../../playback/effect-controls.js'
import type { Controls, ParticleHandle } from '../../playback/handle.js'
import { afterSet, TunedConfig } from '../../playback/tuned-config.js'
import { Budget } from '../../simulation/budget.js'
import type { Tunable } from '../../store/tunable.js'
import { notOneOf, ParticleConfigError, show } from '../../values/error.js'
import { same } from '../../values/same.js'
import type { NodeProps } from '../props.js'
import { Anchor } from './anchor.js'
import type { NodeContext } from './context.js'
import { FieldHost } from './field-host.js'
import { createHandle, withHandle } from './handle.js'
import { ParticleNode } from './particle-node.js'

/** An `<Effect>`'s ref: its place in the scene graph, with the handle's methods acting on all its layers. */
export interface EffectRef extends Object3D, ParticleHandle {
  /** Makes its next move leave no trail. */
  teleport(): void
  /** One of its layers. The mesh that draws a layer has that layer's `name`. */
  layer(name: string): ParticleHandle<LayerConfig>
}

const scheduleOf = ({ bursts, delay, duration }: EffectLayer): unknown[] => [bursts, delay, duration]

export class EffectNode extends ParticleNode {
  readonly object: EffectRef = withHandle(withHandle(new Anchor(), this.handle), {
    teleport: (): void => this.teleport(),
    layer: (name: string): ParticleHandle<LayerConfig> => this.layer(name),
  })
  controls: EffectControls | undefined
  readonly budget = new Budget(() => this.hosts.map(({ field }) => field))
  /** The last good effect's layers, in the order of `hosts`. */
  private layers: readonly EffectLayer[] = []
  /** What `set` has laid over all the layers, and over each that has yet to load. */
  private laid: GivenConfig = {}
  private readonly laidEarly = new Map<string, GivenConfig>()
  private readonly layerHandles = new Map<string, ParticleHandle<LayerConfig>>()

  /** `effect` gives the effect, null for none, or undefined while it loads; if it throws, the last good one plays on. */
  update(props: NodeProps, context: NodeContext, effect: () => unknown): void {
    this.accept(props, context)
    try {
      const given = effect()
      if (given !== undefined) this.arrange(given === null ? [] : layersOf(context.kit, given))
    } catch (error) {
      this.report(error)
    }
    const { name, written } = props
    this.layers.forEach(({ name: layer, ...config }, i) => {
      const { tuned, view } = this.hosts[i]
      tuned.index = i
      view.mesh.name = layer
      tuned.write({ ...written, preset: config }, name ? [name, `${name}/${layer}`] : [])
    })
    this.committed()
  }

  /** Takes the error of its file, if that has failed to load. With nothing else to play, no play waits for it. */
  loadFailed(error: unknown): void {
    if (error) this.report(error)
    this.failed = !!error && !this.ready
    if (this.failed) this.dropWaitingPlays()
  }

  sync(inFrame: boolean): void {
    for (let i = 0; i < this.hosts.length; i++) {
      const host = this.hosts[i]
      if (this.mounted && !inFrame)
        host.enter({ name: host.tuned.names[1], effect: this, layer: this.layers[i].name })
      host.sync(inFrame)
    }
  }

  set(patch: unknown): void {
    const sharedSet = afterSet(this.context.kit, this.laid, patch)
    const commits = this.hosts.map((host) =>
      host.tuned.prepareSet({ sharedSet }, (layers) => host.check(layers, host.tuned)),
    )
    for (const commit of commits) commit()
    this.laid = sharedSet
  }

  teleport(): void {
    for (const { field } of this.hosts) field.own.teleport()
  }

  /** The handle is good before the effect has loaded, and after its layers have changed. */
  private layer(name: string): ParticleHandle<LayerConfig> {
    const { layerHandles } = this
    if (!layerHandles.has(name)) layerHandles.set(name, this.createLayerHandle(name))
    this.indexOf(name)
    return layerHandles.get(name)!
  }

  private createLayerHandle(name: string): ParticleHandle<LayerConfig> {
    const { kit } = this.context
    const controls = (): Controls | undefined => this.controls?.layers[this.indexOf(name)]
    const set = (patch: unknown): void => {
      if (this.hosts.length > 0) this.hosts[this.indexOf(name)]?.set(patch)
      else this.laidEarly.set(name, afterSet(kit, this.laidEarly.get(name) ?? {}, patch, kit.layerEntries))
    }
    const handle = createHandle(
      this,
      {
        set,
        get controls() {
          return controls()
        },
      },
      name,
    )
    // In development React reads all that a prop enumerates, which would report a layer that has since been removed.
    return Object.defineProperty(handle, 'alive', { enumerable: false })
  }

  /** −1 if there is no such layer, which is reported unless the effect is still loading. */
  private indexOf(name: string): number {
    const { layers } = this
    for (let i = 0; i < layers.length; i++) if (layers[i].name === name) return i
    const names = layers.map((layer) => layer.name)
    if (names.length > 0)
      this.report(new ParticleConfigError('layer', `${show(name)} ${notOneOf(name, 'a layer', names)}`))
    return -1
  }

  protected tunables(): Tunable[] {
    const { name } = this.props
    if (!name) return []
    const under = (kind: string, host: FieldHost, key: string): Tunable =>
      this.tunable(kind, key, host.tuned, () => host)
    const parts = this.hosts.map((host) => under('effect', host, name))
    // One with no layers is listed too, for the panel to add some.
    const [
      first = this.tunable('effect', name, new TunedConfig(this.context.kit, this.report), () => undefined),
    ] = parts
    const whole: Tunable = {
      ...first,
      effect: () => ({ version: 1, layers: this.layers }),
      written: () => this.props.written,
      check: (overrides) => parts.forEach((part) => part.check(overrides)),
      stats: () => ({ ...first.stats!(), alive: this.handle.alive }),
    }
    const layers = this.hosts.map((host, i) => ({
      ...under('layer', host, host.tuned.names[1]),
      handle: this.layer(this.layers[i].name),
    }))
    return [whole, ...layers]
  }

  /** Layers that keep their name keep their particles. */
  private arrange(layers: readonly EffectLayer[]): void {
    const before = new Map(this.layers.map(({ name }, i) => [name, this.hosts[i]]))
    const old = this.layers
    this.layers = layers
    this.budget.distrustsTime = layers.some(({ time }) => time !== undefined)
    if (layers.length === old.length && layers.every(({ name }, i) => name === old[i].name)) return
    const joined = layers.some(({ name }) => !before.has(name))
    let lastDrawn = -1
    this.hosts = layers.map((layer) => {
      const host = before.get(layer.name) ?? this.addHost(layer.name)
      // New layers start from the beginning, and a schedule that comes with them counts from there too.
      const schedule = scheduleOf(layer)
      const was = old.find(({ name }) => name === layer.name)
      if (joined && was && schedule.some(Boolean) && !same(schedule, scheduleOf(was)))
        host.field.edit(() => host.field.own.restart())
      // Of objects in one place, three draws the older first.
      if (host.view.mesh.id < lastDrawn) host.renewView()
      lastDrawn = host.view.mesh.id
      return host
    })
    for (const host of before.values()) if (!this.hosts.includes(host)) host.discard()
    this.controls = new EffectControls(
      this.hosts.map(({ field }) => field),
      this.context.scheduler,
    )
    this.changed()
  }

  /** A new layer is as paused or stopped as the handle has left the others. */
  private addHost(name: string): FieldHost {
    const host = new FieldHost(this, new TunedConfig(this.context.kit, this.report, true), this.object)
    host.tuned.prepareSet({ sharedSet: this.laid, ownSet: this.laidEarly.get(name) ?? {} })()
    this.laidEarly.delete(name)
    const fields = this.hosts.map(({ field }) => field)
    host.field.setPaused(fields.length > 0 && fields.every(({ paused, config }) => paused && !config.paused))
    host.field.setStopped(fields.length > 0 && fields.every(({ stopped }) => stopped))
    return host
  }
}
