import type { Object3D } from 'three'
import { readEffect, type EffectLayer } from '../../effects/effect.js'
import { EffectControls } from '../../playback/effect-controls.js'
import { FieldControls, type Controls, type ParticleHandle } from '../../playback/handle.js'
import type { Tunable } from '../../store/tunable.js'
import { same } from '../../values/same.js'
import type { NodeProps } from '../props.js'
import { Anchor } from './anchor.js'
import type { NodeContext } from './context.js'
import { FieldHost } from './field-host.js'
import { withHandle } from './handle.js'
import { ParticleNode } from './particle-node.js'
import { TunedConfig } from './tuned-config.js'

/** An `<Effect>`'s ref: its place in the scene graph, with the handle's methods acting on all its layers. */
export interface EffectRef extends Object3D, ParticleHandle {
  /** Makes its next move leave no trail. */
  teleport(): void
}

const scheduleOf = ({ bursts, delay, duration }: EffectLayer): unknown[] => [bursts, delay, duration]

export class EffectNode extends ParticleNode {
  readonly object: EffectRef = withHandle(withHandle(new Anchor(), this.handle), {
    teleport: (): void => this.hosts.forEach(({ field }) => (field.own.pose.jumps = true)),
  })
  controls: Controls | undefined
  /** The last good effect's layers, in the order of `hosts`. */
  private layers: readonly EffectLayer[] = []

  /** `effect` gives the effect, null for none, or undefined while it loads; if it throws, the last good one plays on. */
  update(props: NodeProps, context: NodeContext, effect: () => unknown): void {
    this.accept(props, context)
    try {
      const given = effect()
      if (given !== undefined) this.arrange(given === null ? [] : readEffect(context.kit, given).layers)
    } catch (error) {
      this.report(error)
    }
    const { name, written } = props
    this.layers.forEach(({ name: layer, ...config }, i) => {
      // One seed for all would give layers of the same shape the very same particles.
      const seed = typeof written.seed === 'number' ? written.seed + i : written.seed
      this.hosts[i].tuned.write({ ...written, seed, preset: config }, name ? [name, `${name}/${layer}`] : [])
    })
    this.committed()
  }

  sync(inFrame: boolean): void {
    for (let i = 0; i < this.hosts.length; i++) {
      const host = this.hosts[i]
      if (this.mounted && !inFrame)
        host.enter({ name: host.tuned.names[1], effect: this, layer: this.layers[i].name })
      host.sync(inFrame)
    }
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
    const layers = this.hosts.map((host) => ({
      ...under('layer', host, host.tuned.names[1]),
      handle: new FieldControls(host.field, this.context.scheduler),
    }))
    return [whole, ...layers]
  }

  /** Layers that keep their name keep their particles. */
  private arrange(layers: readonly EffectLayer[]): void {
    const before = new Map(this.layers.map(({ name }, i) => [name, this.hosts[i]]))
    const old = this.layers
    this.layers = layers
    if (layers.length === old.length && layers.every(({ name }, i) => name === old[i].name)) return
    const joined = layers.some(({ name }) => !before.has(name))
    let lastDrawn = -1
    this.hosts = layers.map((layer) => {
      const host = before.get(layer.name) ?? this.addHost()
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
    for (const host of before.values()) {
      if (this.hosts.includes(host)) continue
      host.leave()
      host.view.mesh.removeFromParent()
    }
    this.controls = new EffectControls(
      this.hosts.map(({ field }) => field),
      this.context.scheduler,
    )
    this.changed()
  }

  /** A new layer is as paused or stopped as the handle has left the others. */
  private addHost(): FieldHost {
    const host = new FieldHost(this, new TunedConfig(this.context.kit, this.report), this.object)
    const fields = this.hosts.map(({ field }) => field)
    host.field.setPaused(fields.length > 0 && fields.every(({ paused, config }) => paused && !config.paused))
    host.field.setStopped(fields.length > 0 && fields.every(({ stopped }) => stopped))
    return host
  }
}
