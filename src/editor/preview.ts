import { flushSync, invalidate } from '@react-three/fiber'
import { createStore } from 'zustand/vanilla'
import type { ParticleHandle } from '../playback/handle.js'
import type { ParticleState, ParticleStore } from '../store/store.js'
import type { Patch, Tunable } from '../store/tunable.js'
import { same } from '../values/same.js'
import { configOf, layersOf, optionsOf } from './target-options.js'
import { playheadOf, scheduleOf } from './tracks.js'

/** Seconds. An instant later than this would take too long to reach again after each edit. */
const LONGEST_REPLAY = 30
/** Seconds. A flash that repeated sooner would flicker. */
const SHORTEST_LOOP = 0.6

/** Plays what is being edited. Each method acts on all the targets of a name. */
export class Preview {
  readonly state = createStore(() => ({ loops: true }))
  /** The names that the editor has paused. What the app has paused may hold particles that no replay would bring back. */
  private readonly held = new Set<string>()

  /** The names that it has played. One that waits for `spawn` is not looped before that. */
  private readonly played = new Set<string>()

  constructor(private readonly store: ParticleStore) {}

  play(name: string): void {
    this.held.delete(name)
    this.act(name, (handle) => handle.play())
  }

  pause(name: string): void {
    this.held.add(name)
    this.act(name, (handle) => handle.pause())
  }

  restart(name: string): void {
    this.held.delete(name)
    this.act(name, (handle) => handle.restart())
  }

  /** Pauses at an instant. */
  scrub(whole: Tunable, time: number): void {
    if (this.isHeld(whole)) this.act(whole.name, (handle) => handle.seek(time))
    else this.replay(whole.name, time)
  }

  /** After each frame: starts a one-shot again once it is over. */
  repeat(whole: Tunable): void {
    const stats = whole.stats?.()
    if (!stats?.complete || stats.paused || !this.state.getState().loops) return
    if (this.configOf(whole).autoPlay === false && !this.played.has(whole.name)) return
    if (stats.time >= SHORTEST_LOOP) this.restart(whole.name)
    else invalidate()
  }

  /**
   * Changes the store. An instant that is being looked at is then made again from the start, since most options act at
   * birth. With `restarts`, an effect whose layers are now others starts again, which brings their clocks into step.
   */
  update(next: Partial<ParticleState>, restarts = false): void {
    const before = this.wholes().map((whole) => ({
      name: whole.name,
      layers: this.layerNames(whole),
      instant: this.instantOf(whole),
    }))
    // An `<Effect>` takes its layers in a render.
    if (next.effects) flushSync(() => this.store.setState(next))
    else this.store.setState(next)
    for (const { name, layers, instant } of before) {
      const whole = this.wholes().find((one) => one.name === name)
      if (!whole) continue
      // One that a `time` holds goes back there by itself.
      const timed = this.configOf(whole).time !== undefined
      if (instant !== undefined) this.replay(name, instant)
      else if (timed || (restarts && !same(layers, this.layerNames(whole)))) this.restart(name)
    }
  }

  private wholes(): Tunable[] {
    const wholes = this.store.getState().targets.filter(({ kind, handle }) => handle && kind !== 'layer')
    return wholes.filter(({ name }, i) => wholes.findIndex((other) => other.name === name) === i)
  }

  private layerNames(whole: Tunable): string[] {
    return whole.kind === 'effect' ? layersOf(this.store.getState(), whole).map(({ name }) => name) : []
  }

  private isHeld(whole: Tunable): boolean {
    return this.held.has(whole.name) && !!whole.stats?.().paused
  }

  private configOf(whole: Tunable): Patch {
    return configOf(optionsOf(this.store.getState(), whole))
  }

  private instantOf(whole: Tunable): number | undefined {
    if (!this.isHeld(whole)) return undefined
    const { time } = whole.stats!()
    return time <= LONGEST_REPLAY ? time : playheadOf(scheduleOf(this.store.getState(), whole), time)
  }

  private replay(name: string, time: number): void {
    this.held.add(name)
    this.act(name, (handle) => {
      handle.restart()
      // An emitter that feeds another's field restarts only its own births; going back starts the field again too.
      handle.seek(0)
      handle.seek(time)
      handle.pause()
    })
  }

  private act(name: string, action: (handle: ParticleHandle) => void): void {
    this.played.add(name)
    for (const target of this.store.getState().targets)
      if (target.name === name && target.handle) action(target.handle)
  }
}
