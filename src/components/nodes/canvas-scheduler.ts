import type { RootStore } from '@react-three/fiber'
import type { Object3D } from 'three'
import { Scheduler } from '../../simulation/scheduler.js'
import { frameTime } from '../frame-time.js'
import { Anchor } from './anchor.js'

/** A mounted component, as its canvas runs it. */
export interface Updatable {
  beforeSteps(): void
  afterSteps(): void
  /** Under `frameloop="demand"`: whether to ask for another frame. */
  wantsFrame(dt: number): boolean
  readonly followsPointer: boolean
}

/** Has a `<FrameLoop>` subscribe to fiber's frames afresh, and so behind all that have subscribed so far. */
export type Subscribe = (turn: number) => void

const schedulers = new WeakMap<object, CanvasScheduler>()

/** Runs all the fields of one canvas from a single frame callback, after the app's own, so emitters never lag. */
export class CanvasScheduler extends Scheduler {
  /** Milliseconds that the last timed frame took, and how many more frames to time. */
  stepTime = 0
  framesToTime = 0
  /** Rises whenever a prop, the store or a handle has changed anything on the canvas. */
  revision = 0
  private nodes: Updatable[] = []
  /** Of all the components' frame loops, the first runs the frames. */
  private readonly loops = new Set<Subscribe>()
  private loop?: Subscribe
  private turns = 0
  /** Frames until a late move may be acted on again, and how many that will be next time. */
  private wait = 0
  private backOff = 30
  private pointerSource?: EventTarget
  private asked = false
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

  // The list is replaced and never changed, so a callback may mount or unmount in the middle of a frame.
  enter(node: Updatable): void {
    this.nodes = [...this.nodes, node]
  }

  leave(node: Updatable): void {
    this.nodes = this.nodes.filter((other) => other !== node)
    if (this.nodes.length > 0) return
    this.placedUnder = this.countedUnder = undefined
    this.listenForPointer(undefined)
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
    anchor?.markPlaced()
    this.placedUnder = object.parent
    this.countedUnder = undefined
  }

  /** `place`, in a frame, sparing an anchor that stands still. */
  placeAnchor(anchor: Anchor): void {
    if (anchor.movedSincePlaced) this.noteLateMove()
    const counted = anchor.parent === this.countedUnder
    if (!counted && anchor.parent !== this.placedUnder) anchor.parent?.updateWorldMatrix(true, false)
    if (!anchor.isStill(counted)) anchor.updateWorldMatrix(false, false, true)
    anchor.markPlaced()
    this.placedUnder = this.countedUnder = anchor.parent
  }

  frame(loop: Subscribe, delta: number): void {
    if (loop !== this.loop) return
    const state = this.root.getState()
    const { nodes } = this
    const started = this.framesToTime > 0 ? performance.now() : 0
    const onDemand = state.frameloop === 'demand'
    const dt = frameTime(delta, onDemand && !this.asked)
    this.placedUnder = this.countedUnder = undefined
    for (let i = 0; i < nodes.length; i++) nodes[i].beforeSteps()
    this.advance(dt)
    for (let i = 0; i < nodes.length; i++) nodes[i].afterSteps()

    this.asked = false
    for (let i = 0; onDemand && i < nodes.length; i++) this.asked = nodes[i].wantsFrame(dt) || this.asked
    if (this.asked) state.invalidate()
    this.listenForPointer((onDemand && this.nodes.length > 0 && state.events.connected) || undefined)
    if (this.wait > 0) this.wait--
    if (this.framesToTime === 0) return
    this.framesToTime--
    this.stepTime = performance.now() - started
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
