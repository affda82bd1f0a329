import type { EmitOverrides, ParticleConfig } from '../features/config.js'
import type { SpawnOptions } from '../simulation/plays/options.js'
import type { PlaySource } from '../simulation/plays/play-source.js'
import type { Play, PlayHandle } from '../simulation/plays/play.js'
import type { ParticleArrays, ParticleSnapshot } from '../simulation/snapshot.js'

/** What fields, emitters, effects and simulations can all do. */
export interface ParticleHandle<Config = ParticleConfig> {
  /** One more play of the whole timeline, beside any that are running. It works on a stopped effect too. */
  spawn(options?: SpawnOptions): PlayHandle
  /**
   * Makes `count` particles now, on a stopped or finished effect too. Returns the `id` of the first, or −1 if it
   * made none.
   */
  emit(count: number, overrides?: EmitOverrides): number
  /** Ends one particle as if its life had run out. Returns whether it was alive. */
  kill(id: number): boolean
  /** Lays config over the props, under the store's overrides, with no render. Calls add up; `null` takes all back. */
  set(patch: Config | null): void
  /** Undoes `pause` and `stop`. An effect that waits for `autoPlay`, or has played to its end, starts. */
  play(): void
  /** Freezes time. An emitter that feeds another's field holds only its own births. */
  pause(): void
  /** No more births, from the plays that are running either; the living play out their time. */
  stop(): void
  /** Removes the living particles. Births go on. */
  clearParticles(): void
  /** Removes the living particles, ends the plays, and starts its own timeline again. */
  restart(): void
  /** Shows the instant `time`, in seconds from the start. */
  seek(time: number): void
  /** How many particles are alive. */
  readonly alive: number
  /** Fills the arrays that are given, as far as all of them reach, with what `snapshot` would say. Returns for how many. */
  read(arrays: ParticleArrays): number
  /** The living particles in birth order, in world space. For tests and debugging: it allocates. */
  snapshot(): ParticleSnapshot[]
  /** The same, for particles on the GPU too: those of the moment of the call, once they have been read back. */
  snapshotAsync(): Promise<ParticleSnapshot[]>
}

/** What is behind a handle. It knows fields, and nothing of where their config comes from. */
export interface Controls extends Omit<ParticleHandle, 'spawn' | 'set' | 'read'> {
  /** Whether what it controls is over. */
  readonly complete: boolean
  /** Throws, having started nothing, if there are too many plays. */
  start(play: Play<PlaySource>): void
  /** Writes from particle number `first` of the arrays on, and returns the next number. */
  read(arrays: ParticleArrays, first: number): number
}
