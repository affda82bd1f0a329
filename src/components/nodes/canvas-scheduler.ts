import type { RootState, RootStore } from '@react-three/fiber'
import type { Object3D } from 'three'
import { Scheduler } from '../../simulation/scheduler.js'
import { frameTime } from '../frame-time.js'
import type { Anchor } from './anchor.js'

/** A mounted component, as its canvas runs it. */
export interface Performer {
  beforeSteps(): void
  afterSteps(): void
  /** Under `frameloop="demand"`: whether to ask for another frame. */
  wantsFrame(dt: number): boolean
  readonly followsPointer: boolean
}

const stages = new WeakMap<object, CanvasScheduler>()

/** Runs all the fields of one canvas from a single frame callback, after the app's own, so emitters never lag. */
export class CanvasScheduler extends Scheduler {
  /** Milliseconds that the last timed frame took, and how many more frames to time. */
  stepTime = 0
  framesToTime = 0
  /** Rises whenever a prop, the store or a handle has changed anything on the canvas. */
  edition = 0
  private performers: Performer[] = []
  private readonly callback = { current: (state: RootState, delta: number): void => this.frame(state, delta) }
  private unsubscribe?: () => void
  private pointerSource?: EventTarget
  private asked = false
  /** Whose ancestors' world matrices are known to be current in this pass. */
  private placedUnder?: Object3D | null
  /** The same, where an anchor has also looked whether that parent has moved. */
  private countedUnder?: Object3D | null

  private constructor(private readonly root: RootStore) {
    super()
  }

  /** The stage of the canvas that a store belongs to; a portal's is its canvas's. */
  static of(store: RootStore): CanvasScheduler {
    const { previousRoot } = store.getState()
    if (previousRoot) return CanvasScheduler.of(previousRoot)
    if (!stages.has(store)) stages.set(store, new CanvasScheduler(store))
    return stages.get(store)!
  }

  // The list is replaced and never changed, so a callback may mount or unmount in the middle of a frame.
  enter(performer: Performer): void {
    this.performers = [...this.performers, performer]
    this.runLast()
  }

  leave(performer: Performer): void {
    this.performers = this.performers.filter((other) => other !== performer)
    if (this.performers.length > 0) return
    this.unsubscribe?.()
    this.unsubscribe = this.placedUnder = this.countedUnder = undefined
    this.listenForPointer(undefined)
  }

  /** Moves the callback behind every `useFrame` of priority 0. A higher priority would take over rendering. */
  runLast(): void {
    const { internal } = this.root.getState()
    let last = internal.subscribers.length - 1
    while (last >= 0 && internal.subscribers[last].priority > 0) last--
    if (this.performers.length === 0 || internal.subscribers[last]?.ref === this.callback) return
    this.unsubscribe?.()
    this.unsubscribe = internal.subscribe(this.callback, 0, this.root)
  }

  /** Brings an object's world matrix up to date. In a frame, siblings share the work on their ancestors. */
  place(object: Object3D, inFrame: boolean): void {
    object.updateWorldMatrix(!inFrame || object.parent !== this.placedUnder, false, true)
    this.placedUnder = object.parent
    this.countedUnder = undefined
  }

  /** `place`, in a frame, sparing an anchor that stands still. */
  placeAnchor(anchor: Anchor): void {
    const counted = anchor.parent === this.countedUnder
    if (!counted && anchor.parent !== this.placedUnder) anchor.parent?.updateWorldMatrix(true, false)
    if (!anchor.isStill(counted)) anchor.updateWorldMatrix(false, false, true)
    this.placedUnder = this.countedUnder = anchor.parent
  }

  private frame(state: RootState, delta: number): void {
    const { performers } = this
    const started = this.framesToTime > 0 ? performance.now() : 0
    const onDemand = state.frameloop === 'demand'
    const dt = frameTime(delta, onDemand && !this.asked)
    this.placedUnder = this.countedUnder = undefined
    for (let i = 0; i < performers.length; i++) performers[i].beforeSteps()
    this.advance(dt)
    for (let i = 0; i < performers.length; i++) performers[i].afterSteps()

    this.asked = false
    for (let i = 0; onDemand && i < performers.length; i++)
      this.asked = performers[i].wantsFrame(dt) || this.asked
    if (this.asked) state.invalidate()
    this.listenForPointer(onDemand && this.unsubscribe ? state.events.connected : undefined)
    this.runLast()
    if (this.framesToTime === 0) return
    this.framesToTime--
    this.stepTime = performance.now() - started
  }

  private readonly wakeForPointer = (): void => {
    if (this.performers.some((performer) => performer.followsPointer)) this.root.getState().invalidate()
  }

  private listenForPointer(source: EventTarget | undefined): void {
    if (source === this.pointerSource) return
    this.pointerSource?.removeEventListener('pointermove', this.wakeForPointer)
    this.pointerSource = source
    source?.addEventListener('pointermove', this.wakeForPointer, { passive: true })
  }
}
