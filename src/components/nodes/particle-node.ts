import type { Mesh, Object3D } from 'three'
import type { Controls, ParticleHandle } from '../../playback/handle.js'
import type { TunedConfig } from '../../playback/tuned-config.js'
import type { Listeners } from '../../simulation/events/particle-event.js'
import { CameraView } from '../../simulation/motion/space.js'
import { Play } from '../../simulation/plays/play.js'
import { register } from '../../store/store.js'
import type { Tunable } from '../../store/tunable.js'
import { follow, type Follow } from '../../values/live.js'
import { createReporter } from '../../values/report.js'
import { same } from '../../values/same.js'
import { read } from '../../values/structure.js'
import type { NodeProps } from '../props.js'
import type { Updatable } from './canvas-scheduler.js'
import { CanvasView } from './canvas-view.js'
import type { NodeContext } from './context.js'
import type { FieldHost, HostOwner } from './field-host.js'
import { ObjectFollower } from './follower.js'
import { createHandle, type HandleTarget } from './handle.js'
import { applyMaterialProps } from './material-props.js'

/** The life of one component, outside React: what `<Emitter>`, `<ParticleField>` and `<Effect>` have in common. */
export abstract class ParticleNode implements Updatable, HostOwner, HandleTarget {
  abstract readonly object: Object3D
  /** Undefined while there is no field to act on. */
  abstract readonly controls: Controls | undefined
  /** The fields that this component owns. */
  hosts: FieldHost[] = []
  listeners: Listeners = {}
  readonly handle: ParticleHandle = createHandle(this, this)
  readonly screen = new CanvasView(() => this.context.root)
  /** Once it has had a `follow` prop. */
  protected following?: { follower: ObjectFollower; view: CameraView; follow?: Follow }
  protected props: NodeProps = { written: {} }
  protected mounted = false
  /** Whether it has nothing to play, since its file has failed to load. */
  protected failed = false
  /** Whether it has left the scene, and is not merely hidden. */
  private gone = false
  private inTree = true
  private completed = false
  private framed = false
  /** Handle calls that wait for a configured field: a callback ref's, say, or one made while a file loads. */
  private readonly waiting = new Map<unknown, () => void>()
  private refused = false
  private listedAs = ''
  private cleanUps: (() => void)[] = []

  constructor(public context: NodeContext) {}

  /** Takes in whatever has changed. Handle methods call it too, so they act on the scene as it now is. */
  abstract sync(inFrame: boolean): void
  abstract set(patch: unknown): void
  /** Makes its next move leave no trail. */
  abstract teleport(): void
  /** What it lists in the store. */
  protected abstract tunables(): Tunable[]

  readonly report = createReporter(() => this.props)

  readonly invalidate = (): void => {
    this.context.scheduler.revision++
    this.context.root.getState().invalidate()
  }

  /** Whether it has a field, and that field its props. */
  get ready(): boolean {
    return !!this.hosts[0]?.layers
  }

  /**
   * Runs a handle's call on the scene as it now is, after any that had to wait. After the first frame only a call
   * with a `lasting` name waits, and only the last of that name, so they cannot pile up.
   */
  perform(call?: () => void, lasting?: unknown): void {
    this.keepUp()
    this.sync(false)
    if (call && (this.ready || lasting || !this.framed)) {
      this.waiting.delete(lasting)
      this.waiting.set(lasting ?? call, call)
    }
    this.runWaiting()
  }

  /** Whether a play would never run. */
  get unplayable(): boolean {
    return this.gone || this.failed
  }

  get callsWaiting(): number {
    return this.waiting.size
  }

  /** Brings its world matrix up to date. */
  place(): void {
    this.context.scheduler.place(this.object, false)
  }

  /** Takes the `follow` prop. */
  follow(given: unknown): void {
    if (given === undefined && !this.following) return
    const view = Object.assign(new CameraView(), { screen: this.screen })
    this.following ??= { follower: new ObjectFollower(this.object), view }
    try {
      this.following.follow = read(follow(), given ?? null, 'follow')
    } catch (error) {
      this.report(error)
    }
  }

  private keepUp(): void {
    const { following } = this
    try {
      if (following?.follower.update(following.follow, following.view)) this.teleport()
    } catch (error) {
      this.report(error)
    }
  }

  private runWaiting(): void {
    const { waiting } = this
    while (waiting.size > 0 && this.ready) {
      const [[key, call]] = waiting
      waiting.delete(key)
      call()
    }
  }

  /** After each render. A subclass then takes its own part of the props and calls `committed`. */
  protected accept(props: NodeProps, context: NodeContext): void {
    if (!same(props.pierced, this.props.pierced)) {
      for (const { view } of this.hosts) view.reconfigure()
      this.invalidate()
    }
    const { onCollide, onDeath } = (this.props = props)
    if (onCollide !== this.listeners.onCollide || onDeath !== this.listeners.onDeath)
      this.listeners = { onCollide, onDeath }
    if (context.store !== this.context.store) this.unlist()
    this.context = context
  }

  protected committed(): void {
    if (!this.mounted) return
    this.list()
    this.sync(false)
    // A new field has its shader at once, for a `compile` or a `<Preload>` that comes before its first frame.
    try {
      for (const host of this.hosts) if (!this.refused && host.layers && !host.view.ready) host.draw()
    } catch (error) {
      this.report(error)
    }
  }

  configured(mesh: Mesh): void {
    applyMaterialProps(mesh, this.props.pierced)
  }

  /** Its config has changed, or its handle has started it again: draw, and let `onComplete` fire afresh. */
  changed(): void {
    this.completed &&= !!this.controls?.complete
    this.invalidate()
  }

  mount(): void {
    if (this.mounted) return
    const { adapter, root, scheduler } = this.context
    const refusal = adapter.refusal(root.getState().gl)
    this.refused = !!refusal
    if (refusal) this.report(new Error(`r3f-particle-kit: ${refusal}`))
    this.mounted = true
    this.gone = false
    this.object.removeEventListener('removed', this.endPlaysIfGone)
    scheduler.enter(this)
    this.committed()
    this.invalidate()
  }

  unmount(): void {
    this.mounted = false
    this.unlist()
    this.context.scheduler.leave(this)
    for (const host of this.hosts) host.leave()
    // `<Activity>` unmounts what it hides, but leaves the object in the scene. StrictMode mounts again at once.
    if (this.inTree && this.object.parent) this.object.addEventListener('removed', this.endPlaysIfGone)
    else queueMicrotask(this.endPlaysIfGone)
    this.invalidate()
  }

  /** Whether React still has it. An object that the app has given to another parent stays there all the same. */
  setInTree(inTree: boolean): void {
    this.inTree = inTree
  }

  protected dropWaitingPlays(): void {
    for (const key of this.waiting.keys()) if (key instanceof Play && this.waiting.delete(key)) key.end()
  }

  private readonly endPlaysIfGone = (): void => {
    if (this.mounted) return
    this.gone = true
    this.dropWaitingPlays()
    for (const { field } of this.hosts) field.plays.reset()
  }

  beforeSteps(): void {
    this.framed = true
    if (!this.mounted) return
    this.keepUp()
    this.sync(true)
    this.runWaiting()
  }

  afterSteps(): void {
    if (!this.mounted) return
    const { hosts, props } = this
    try {
      for (let i = 0; i < hosts.length; i++) {
        if (this.refused) hosts[i].view.mesh.visible = false
        else hosts[i].draw()
        this.context.scheduler.drawOrder.add(hosts[i].view.mesh, this)
      }
      if (!props.onComplete || this.completed || !this.controls?.complete) return
      this.completed = true
      props.onComplete()
    } catch (error) {
      this.report(error)
    }
  }

  wantsFrame(dt: number): boolean {
    let wanted = false
    for (let i = 0; i < this.hosts.length; i++) wanted = this.hosts[i].wantsFrame(dt) || wanted
    return wanted
  }

  get followsPointer(): boolean {
    return this.screen.asked
  }

  /** A store entry for one config of this component. */
  protected tunable(
    kind: string,
    name: string,
    tuned: TunedConfig,
    host: () => FieldHost | undefined,
  ): Tunable {
    return {
      name,
      kind,
      entries: kind === 'layer' ? tuned.entries : this.context.kit.entries,
      kit: this.context.kit,
      handle: this.handle,
      object: this.object,
      entry: this.context.adapter.entry,
      written: () => tuned.written ?? {},
      check(overrides) {
        const layers = tuned.withOverrides(name, overrides)
        host()?.check(layers, tuned)
      },
      stats: () => {
        const { scheduler } = this.context
        const field = host()?.field
        scheduler.framesToTime = 120
        return {
          alive: field?.backend.alive ?? 0,
          time: field?.clock.time ?? 0,
          paused: !!field?.paused,
          complete: !!this.controls?.complete,
          stepTime: scheduler.stepTime,
        }
      },
    }
  }

  protected list(): void {
    const { store } = this.context
    const tunables = this.tunables()
    const names = JSON.stringify(tunables.map(({ name }) => name))
    if (names === this.listedAs) return
    this.unlist()
    this.listedAs = names
    this.cleanUps = [
      ...tunables.map((tunable) => register(store, tunable)),
      this.context.scheduler.watch(store),
    ]
  }

  private unlist(): void {
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp()
    this.listedAs = ''
  }
}
