import type { InstancedMesh, Object3D } from 'three'
import { MAX_EMITTERS } from '../../config/limits.js'
import type { Source } from '../../simulation/birth/source.js'
import { FieldControls, SourceControls } from '../../playback/field-controls.js'
import type { Controls, ParticleHandle } from '../../playback/handle.js'
import { TunedConfig, type Layers } from '../../playback/tuned-config.js'
import type { Tunable } from '../../store/tunable.js'
import { ParticleConfigError, show } from '../../values/error.js'
import { unwrap, type ObjectOrRef } from '../../values/live.js'
import { createWarner } from '../../values/warn.js'
import type { NodeProps } from '../props.js'
import { isHiddenApartFrom } from './ancestry.js'
import { Anchor } from './anchor.js'
import type { NodeContext } from './context.js'
import { FieldHost, hosts } from './field-host.js'
import { withHandle } from './handle.js'
import { ParticleNode } from './particle-node.js'

/** An `<Emitter>`'s ref: its place in the scene graph, with the handle's methods. */
export interface EmitterRef extends Object3D, ParticleHandle {
  /** The mesh that draws its particles; undefined only while the field that it names is not mounted. */
  readonly field: InstancedMesh | undefined
  /** Makes its next move leave no trail. */
  teleport(): void
}

/** The field that an emitter feeds: a name, an object or a ref to one, or `null` for one of its own. */
export type FieldProp = string | ObjectOrRef<Object3D> | null

/** An address may be a field that is still mounting, so a miss is not reported before this many frames. */
const FRAMES_OF_GRACE = 30

export class EmitterNode extends ParticleNode {
  readonly object: EmitterRef & Anchor
  controls: Controls | undefined
  private readonly tuned = new TunedConfig(this.context.kit, this.report)
  private readonly warn = createWarner()
  private wanted: FieldProp | FieldHost = null
  private host?: FieldHost
  private source?: Source
  private misses = 0
  /** Whether it is mounting again, perhaps just before the field that it names. */
  private returning = false
  private turnedAway?: Error
  /** It never changes, and here it saves each frame a visit to `context`. */
  private readonly scheduler = this.context.scheduler
  private revision = -1
  /** Whether it has neither a field to draw nor an `onComplete` to call. */
  private onlyFeeds = false
  /** The scheduler's groups when a name was last looked up; they are replaced whenever an address changes. */
  private foundAmong?: object
  /** What a shared source was last configured from. */
  private ownLayers?: Layers
  private handedDown?: object

  constructor(context: NodeContext) {
    super(context)
    const mesh = (): InstancedMesh | undefined => {
      this.sync(false)
      return this.host?.view.mesh
    }
    this.object = withHandle(withHandle(new Anchor(), this.handle), {
      get field() {
        return mesh()
      },
      teleport: (): void => this.teleport(),
    })
  }

  update(
    props: NodeProps,
    context: NodeContext,
    field: FieldProp | undefined,
    above: FieldHost | null,
  ): void {
    this.accept(props, context)
    this.wanted = field !== undefined ? field : props.written.preset === undefined ? above : null
    this.tuned.write(props.written, props.name ? [props.name] : [])
    this.committed()
  }

  sync(inFrame: boolean): void {
    const found = this.findHost(inFrame)
    if (found !== this.host) this.connect(found && this.fitsIn(found) ? found : undefined)
    const { host, source, tuned, context } = this
    this.onlyFeeds = this.hosts.length === 0 && !this.props.onComplete
    if (!host || !source) return
    if (host.node === this) {
      if (this.mounted && !inFrame) host.enter({ name: this.props.name })
      return host.sync(inFrame)
    }
    if (!inFrame) host.sync(false)
    this.checkVisibility()
    host.field.listen(this.listeners, source)
    const { overrides } = context.store.getState()
    tuned.sync(overrides)
    host.refreshConfig()
    context.scheduler.place(this.object, inFrame)
    if (
      tuned.layers &&
      host.layers &&
      (tuned.layers !== this.ownLayers || host.handedDown !== this.handedDown)
    ) {
      this.configure(host, source, tuned.layers)
    }
  }

  set(patch: unknown): void {
    if (this.host) this.host.set(patch, this.tuned)
    else this.tuned.set(patch, () => {})
  }

  teleport(): void {
    this.source?.teleport()
  }

  /** Hundreds of emitters may share a field, so while nothing has changed each does no more than take its place. */
  override beforeSteps(): void {
    const { scheduler } = this
    this.checkVisibility()
    if (this.revision === scheduler.revision && this.host === this.wanted && !this.following)
      return scheduler.placeAnchor(this.object)
    this.revision = scheduler.revision
    super.beforeSteps()
  }

  checkVisibility(): void {
    const { host, source } = this
    if (!source || source.index === 0 || this.scheduler.early) return
    this.hide(!this.mounted || isHiddenApartFrom(this.object, host!.view.mesh))
  }

  override afterSteps(): void {
    if (!this.onlyFeeds) super.afterSteps()
  }

  override get ready(): boolean {
    return !!this.host?.layers
  }

  override mount(): void {
    if (this.mounted) return
    if (
      this.source &&
      !this.host?.leaving.delete(this.source) &&
      this.host?.field.sources[this.source.index] !== this.source
    ) {
      this.host = this.source = undefined
    }
    this.object.removeEventListener('removed', this.leave)
    this.returning = true
    super.mount()
    this.returning = false
  }

  override unmount(): void {
    super.unmount()
    if (!this.object.parent) return this.leave()
    // `<Activity>` unmounts what it hides, but leaves the object in the scene. The source waits for either to change.
    this.checkVisibility()
    this.object.addEventListener('removed', this.leave)
  }

  protected tunables(): Tunable[] {
    return this.tuned.names.map((name) => ({
      ...this.tunable('emitter', name, this.tuned, () => this.host),
      inherited: () =>
        this.host?.node === this ? undefined : this.host?.emissionFor({ preset: {}, props: {}, tuned: {} }),
    }))
  }

  private readonly leave = (): void => {
    if (this.source && this.host?.node !== this) this.host?.leaving.add(this.source)
  }

  private hide(hidden: boolean): void {
    if (hidden === this.source!.hidden) return
    this.host!.field.edit(() => (this.source!.hidden = hidden))
  }

  private findHost(inFrame: boolean): FieldHost | undefined {
    const { wanted, host, context } = this
    if (!this.mounted) return host
    if (wanted instanceof FieldHost) return wanted
    if (wanted === null) return this.hosts[0] ?? new FieldHost(this, this.tuned, this.object)
    const { scheduler } = context
    if (host && inFrame && typeof wanted === 'string' && scheduler.groups === this.foundAmong) return host
    if (inFrame) this.foundAmong = scheduler.groups
    const target = typeof wanted === 'string' ? scheduler.find(wanted) : unwrap(wanted)
    const found = target && hosts.get(target)
    if (found && found.node !== this) return found
    if (this.returning && host?.node !== this) return host
    if (inFrame && ++this.misses === FRAMES_OF_GRACE) {
      this.warn(
        `field: ${typeof wanted === 'string' ? `no field is named ${show(wanted)}` : 'the ref holds no field'}, so the emitter is idle`,
      )
    }
    return undefined
  }

  private fitsIn(host: FieldHost): boolean {
    if (host.node === this || !host.field.full) return true
    this.turnedAway ??= new ParticleConfigError(
      'field',
      `it has ${MAX_EMITTERS} emitters, the most that one can take, so this one waits; use a second field`,
    )
    this.report(this.turnedAway)
    return false
  }

  private connect(host: FieldHost | undefined): void {
    const { scheduler } = this.context
    if (this.host?.node === this) this.host.discard()
    else if (this.source) this.host?.leaving.add(this.source)
    const own = host?.node === this
    // A ref to a lone emitter stands for that emitter's field.
    if (own) hosts.set(this.object, host)
    else hosts.delete(this.object)
    this.host = host
    this.hosts = own ? [host] : []
    this.source = own ? host.field.own : host?.field.addSource()
    this.ownLayers = undefined
    this.source?.attachTo(this.object)
    if (host && !own) host.fed = true
    this.controls = own
      ? new FieldControls(host.field, scheduler)
      : this.source && new SourceControls(host!.field, scheduler, this.source)
  }

  private configure(host: FieldHost, source: Source, layers: Layers): void {
    this.ownLayers = layers
    this.handedDown = host.handedDown
    for (const key of Object.keys({ ...layers.props, ...layers.tuned })) {
      if (!(this.context.kit.emitterKeys as readonly string[]).includes(key)) {
        this.warn(`${key} has no effect on an emitter that feeds another's field; set it on the field`)
      }
    }
    try {
      const given = host.emissionFor(layers)
      source.configure(host.resolveEmission(given, source.config), given)
      const { lifetime, count } = source.config
      this.context.kit.warnings({ ...host.field.config, lifetime, count }).forEach(host.field.warn)
      this.changed()
    } catch (error) {
      this.report(error)
    }
  }
}
