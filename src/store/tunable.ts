import type { Object3D } from 'three'
import type { Kit } from '../config/kit.js'
import type { Patch } from '../config/schema.js'
import type { EffectConfig } from '../effects/effect.js'
import type { ParticleHandle } from '../playback/handle.js'

export type { Patch }

export interface TunableStats {
  alive: number
  /** Seconds on its clock. */
  time: number
  paused: boolean
  /** Whether it has played and is over. */
  complete: boolean
  /** Milliseconds that the last frame's steps and uploads took for all the fields of its canvas. */
  stepTime: number
}

/** A mounted thing with a `name`. All else about it is between the store and the panel, and is not published. */
export interface Tunable {
  readonly name: string
  /** Which sort of component it is, or `layer` for a layer of an effect. */
  readonly kind: string
  /** @internal The schema of each option that it takes. */
  readonly entries: Readonly<Record<string, unknown>>
  /** @internal The entry point that its component comes from, such as `weather`; none for the main one. */
  readonly entry?: string
  /** @internal Set for particles. */
  readonly kit?: Kit
  /** @internal Its props as written, with any `preset`, before the overrides. A layer's `preset` is the layer. */
  written(): Patch
  /** @internal For an emitter that feeds another's field: the emission options that the field hands down. */
  inherited?(): Patch | undefined
  /** @internal Throws a `ParticleConfigError` if it could not take these overrides in place of its present ones. */
  check(overrides: Patch): void
  /** @internal For an effect: all that it now plays, before its props and the overrides. */
  effect?(): EffectConfig
  /** @internal Its component's place in the scene. */
  readonly object?: Object3D
  /** @internal */
  readonly handle?: ParticleHandle
  /** @internal */
  stats?(): TunableStats
}
