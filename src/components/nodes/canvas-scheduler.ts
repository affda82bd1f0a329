import type { RootStore } from '@react-three/fiber'
import type { Object3D } from 'three'
import { DrawOrder } from '../../render/particles/draw-order.js'
import type { AnyField } from '../../simulation/field.js'
import { Scheduler } from '../../simulation/scheduler.js'
import type { FieldGroup } from '../../simulation/time/group.js'
import type { ParticleStore } from '../../store/store.js'
import { frameTime } from '../frame-time.js'
import { isWithin } from './ancestry.js'
import { Anchor } from './anchor.js'
import { DrawWatch } from './draw-watch.js'

/** A mounted component, as its canvas runs it. */
export interface Updatable {
  readonly object: Object3D
  /** Takes in whether it is hidden. `beforeSteps` does so too, unless it is `early`. */
  checkVisibility?(): void
  beforeSteps(): void
  afterSteps(): void
  /** Under `frameloop="demand"`: whether to ask for another frame. */
  wantsFrame(dt: number): boolean
  readonly followsPointer: boolean
}

/** Has a `<FrameLoop>` subscribe to fiber's frames afresh, and so behind all that have subscribed so far. */
export type Subscribe = (turn: number) => void

const schedulers = new WeakMap<object, CanvasScheduler>()

function hasMoved({ sources }: AnyField): boolean {
  for (let i = 0; i < sources.length; i++) if (sources[i]?.pose.to !== sources[i]?.pose.target) return true
  return false
}

/**
 * Runs all the fields of one canvas after the app's own frame callbacks, so emitters never lag. If one of those draws
 * the scene, as a mirror does, they run just before that, so it never lags either.
 */
export class CanvasScheduler extends Scheduler {
  /** Milliseconds that the last timed frame took, and how many more frames to time. */
  stepTime = 0
  framesToTime = 0
  /** Rises whenever a prop, the store or a handle has changed anything on the canvas. */
  revision = 0
  /** Whether the fields are running for a callback's drawing, for which it may have hidden things. */
  early = false
  readonly drawOrder = new DrawOrder()
  private readonly mounted = new Set<Updatable>()
  private listed?: readonly Updatable[]
  /** How many components use each store, and what ends the one subscription to it. */
  private readonly stores = new Map<ParticleStore, { users: number; unsubscribe(): void }>()
  /** Of all the components' frame loops, the first runs the frames. */
  private readonly loops = new Set<Subscribe>()
  private loop?: Subscribe
  private turns = 0
  /** Frames until a late move may be acted on again, and how many that will be next time. */
  private wait = 0
  private backOff = 30
  private pointerSource?: EventTarget
  private asked = false
  /** This frame's seconds, and the revision that an early run of it left; −1 if there was none. */
  private dt = 0
  private earlyRevision = -1
  private anchorMoved = false
  /** Whether this frame was asked for only to bring a callback's drawing up to date. */
  private redrawing = false
  /** Groups with an emitter that the app moves after such a drawing. They wait for that, and it shows their last frame. */
  private readonly movedLate = new WeakSet<FieldGroup>()
  /** Whose ancestors' world matrices are known to be current in this pass. */
  private placedUnder?: Object3D | null
  /** The same, where an anchor has also looked whether that parent has moved. */
  private countedUnder?: Object3D | null

  private constructor(private readonly root: RootStore) {
    super()
  }

  /** The scheduler of the canvas that a store belongs to; a portal's is its canvas's. */
  static of(store: RootStore): CanvasScheduler {
    const { previousRoot } = store.getState()
    if (previousRoot) return CanvasScheduler.of(previousRoot)
    if (!schedulers.has(store)) schedulers.set(store, new CanvasScheduler(store))
    return schedulers.get(store)!
  }

  /** It is replaced and never changed, so a callback may mount or unmount in the middle of a frame. */
  private get nodes(): readonly Updatable[] {
    return (this.listed ??= [...this.mounted])
  }

  /** Has each change of a store bring a frame. Returns what undoes that. */
  watch(store: ParticleStore): () => void {
    const watch = this.stores.get(store) ?? { users: 0, unsubscribe: store.subscribe(this.wakeForStore) }
    this.stores.set(store, watch)
    watch.users++
    return () => {
      if (--watch.users > 0) return
      watch.unsubscribe()
      this.stores.delete(store)
    }
  }

  enter(node: Updatable): void {
    this.mounted.add(node)
    this.listed = undefined
  }

  leave(node: Updatable): void {
    this.mounted.delete(node)
    this.listed = undefined
    if (this.mounted.size > 0) return
    this.placedUnder = this.countedUnder = undefined
    this.listenForPointer(undefined)
    this.drawWatch.stop()
  }

  /** Returns what takes it away again. */
  addLoop(loop: Subscribe): () => void {
    this.loops.add(loop)
    this.runLast()
    return () => {
      this.loops.delete(loop)
      if (loop === this.loop) this.runLast()
    }
  }

  /** Brings an object's world matrix up to date. In a frame, siblings share the work on their ancestors. */
  place(object: Object3D, inFrame: boolean): void {
    const anchor = object instanceof Anchor ? object : undefined
    if (inFrame && anchor?.movedSincePlaced) this.noteLateMove()
    object.updateWorldMatrix(!inFrame || object.parent !== this.placedUnder, false, true)
    if (anchor?.markPlaced()) this.anchorMoved = true
    this.placedUnder = object.parent
    this.countedUnder = undefined
  }

  /** `place`, in a frame, sparing an anchor that stands still. */
  placeAnchor(anchor: Anchor): void {
    if (anchor.movedSincePlaced) this.noteLateMove()
    const counted = anchor.parent === this.countedUnder
    if (!counted && anchor.parent !== this.placedUnder) anchor.parent?.updateWorldMatrix(true, false)
    if (!anchor.isStill(counted)) anchor.updateWorldMatrix(false, false, true)
    if (anchor.markPlaced()) this.anchorMoved = true
    this.placedUnder = this.countedUnder = anchor.parent
  }

  /** Before all of a frame's other callbacks. */
  open(loop: Subscribe, delta: number): void {
    if (loop !== this.loop) return
    const { frameloop, gl } = this.root.getState()
    this.dt = frameTime(delta, frameloop === 'demand' && !this.asked)
    for (let i = 0; this.earlyRevision >= 0 && i < this.nodes.length; i++) this.nodes[i].checkVisibility?.()
    this.earlyRevision = -1
    if (this.framesToTime > 0) this.stepTime = 0
    this.drawWatch.start(gl)
  }

  /** After them. */
  close(loop: Subscribe): void {
    if (loop !== this.loop) return
    const state = this.root.getState()
    const { nodes } = this
    const onDemand = state.frameloop === 'demand'
    const drawnEarly = this.earlyRevision >= 0
    this.drawWatch.stop()
    const changed = this.run(drawnEarly ? this.ranEarly : undefined)

    this.asked = false
    for (let i = 0; onDemand && i < nodes.length; i++) this.asked = nodes[i].wantsFrame(this.dt) || this.asked
    this.redrawing = onDemand && drawnEarly && changed && !this.asked && !this.redrawing
    if (this.asked || this.redrawing) state.invalidate()
    this.listenForPointer((onDemand && this.nodes.length > 0 && state.events.connected) || undefined)
    if (this.wait > 0) this.wait--
    if (this.framesToTime > 0) this.framesToTime--
  }

  /** Returns whether the views were updated, which after an early run is only if something has changed since. */
  private run(rests?: (group: FieldGroup) => boolean): boolean {
    const { nodes } = this
    const started = this.framesToTime > 0 ? performance.now() : 0
    this.placedUnder = this.countedUnder = undefined
    this.anchorMoved = false
    for (let i = 0; i < nodes.length; i++) nodes[i].beforeSteps()
    this.advance(this.dt, rests)
    const changed =
      this.earlyRevision < 0 ||
      this.findMovedLate() ||
      this.anchorMoved ||
      this.earlyRevision !== this.revision
    for (let i = 0; changed && i < nodes.length; i++) nodes[i].afterSteps()
    this.drawOrder.settle(this.root.getState().camera)
    if (this.framesToTime > 0) this.stepTime += performance.now() - started
    return changed
  }

  private readonly drawWatch = new DrawWatch((scene) => {
    let shown = false
    for (let i = 0; !shown && i < this.nodes.length; i++) shown = isWithin(this.nodes[i].object, scene)
    if (!shown) return
    this.drawWatch.stop()
    this.early = true
    this.run(this.waitsForMove)
    this.early = false
    this.earlyRevision = this.revision
  })

  private readonly waitsForMove = (group: FieldGroup): boolean => this.movedLate.has(group)
  private readonly ranEarly = (group: FieldGroup): boolean => !this.movedLate.has(group)

  /** Returns whether there are any. */
  private findMovedLate(): boolean {
    const { groups, movedLate } = this
    let any = false
    for (let i = 0; i < groups.length; i++) {
      if (groups[i].fields.some(hasMoved)) movedLate.add(groups[i])
      any ||= movedLate.has(groups[i])
    }
    return any
  }

  /** fiber calls its subscribers in order of mounting. A priority above 0 would come last, but takes over rendering. */
  private runLast(): void {
    ;[this.loop] = this.loops
    this.loop?.(++this.turns)
  }

  /** An object was drawn away from where the last frame took it, so a `useFrame` that mounted later may be moving it. */
  private noteLateMove(): void {
    if (this.wait > 0) return
    this.wait = this.backOff *= 2
    this.runLast()
  }

  private readonly wakeForStore = (): void => {
    this.revision++
    this.root.getState().invalidate()
  }

  private readonly wakeForPointer = (): void => {
    if (this.nodes.some((node) => node.followsPointer)) this.root.getState().invalidate()
  }

  private listenForPointer(source: EventTarget | undefined): void {
    if (source === this.pointerSource) return
    this.pointerSource?.removeEventListener('pointermove', this.wakeForPointer)
    this.pointerSource = source
    source?.addEventListener('pointermove', this.wakeForPointer, { passive: true })
  }
}
