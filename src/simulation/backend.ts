import type { Matrix4 } from 'three'
import type { SpawnBatch, Spawner } from './birth/batch.js'
import type { Source, SourceHost } from './birth/source.js'
import type { Link } from './events/link.js'
import type { Attribute } from './pool/attributes.js'
import type { Settings, SimulationKit } from './settings.js'
import type { ParticleArrays, ParticleSnapshot } from './snapshot.js'

/** What a backend may read of its field. It changes none of it. */
export interface FieldContext extends SourceHost {
  readonly kit: SimulationKit
  readonly settings: Settings
  /** Where the field stands in the world. */
  readonly matrixWorld: Matrix4
  /** By index, with gaps where emitters and plays have left. The first is the field's own. */
  readonly sources: readonly (Source | undefined)[]
  readonly own: Source
  /** Whether it is in the middle of a step. */
  readonly stepping: boolean
  readonly plays: { readonly used: boolean }
  /** The field's own sub-emitters. */
  readonly links: readonly Link[]
  /** Which callbacks any source has. */
  readonly listening: { readonly onCollide: boolean; readonly onDeath: boolean }
  /** Why its particles must be on the CPU, if its handle has asked for something that needs that. */
  readonly cpuReason: string | undefined
  /** Has every source, and every link into the field, `spawn` the births of the present step. */
  emitBirths(): void
  /** Before births from an emitter with this matrix. It may change the `settings`, and configure the backend. */
  checkTilt(matrix: ArrayLike<number>): void
  /** Prints each distinct warning once. */
  warn(message: string): void
  /** Tells the user's `onError`; in the middle of a step, once that is over. */
  report(error: unknown): void
}

/** Where a field's particles live, and what gives birth to them and moves them: the CPU or the GPU. */
export interface Backend extends Spawner {
  /** The present, in seconds since the epoch from which the particles' times count. */
  readonly now: number
  /** Births so far in this run. */
  readonly born: number
  readonly alive: number
  /** Whether any particle may be alive. Unlike `alive`, it costs nothing. */
  readonly occupied: boolean
  /** Whether more time would change any particle, going by this instant: a death, a move or a turn. */
  readonly changing: boolean
  /** What its particles have, the features' values among them. It is replaced when that changes. */
  readonly attributes: readonly Attribute[]
  /** The memory that `save` would take; Infinity if it cannot save, so that a seek back replays from the start. */
  readonly bytes: number
  /** The memory that it holds on the CPU. */
  readonly heldBytes?: number

  /** Catches up with the field's `settings`, `links` and `listening`, moving no particle. Call it after any change. */
  configure(): void
  /** Before the steps of each frame, and whether or not there are any. */
  prepare?(): void
  /** Whether it can take no step yet. If so, it calls `resume` once it can. */
  postpone?(resume: () => void): boolean
  /** Takes in where whatever its modules follow now stands. Returns whether that has moved. */
  refresh?(): boolean
  /** The step that the field's clock has just taken. It calls the field's `emitBirths` once. */
  step(): void
  /** `spawn`, between steps. */
  spawnNow(batch: SpawnBatch): number
  /** Between steps: ends a particle as if its life had run out. Returns whether it was alive. */
  kill(id: number): boolean
  /** Writes a living particle's x, y, z, vx, vy, vz in the world. Returns whether there is one. */
  locate?(id: number, state: Float64Array): boolean
  /** Calls the user's callbacks with what has happened since the last call or, if `muted`, forgets it. */
  dispatchEvents?(muted: boolean): void

  /** Whether any particle that the source with this index gave may be alive. */
  holds(source: number): boolean
  /** For sources that are going: their particles live out their time, and members with no end to it go now. */
  disown(sources: readonly number[]): void
  clear(): void
  /** After `clear`: back to time 0 and birth number 0. */
  reset(): void
  /** Copies the particles, and returns what puts them back. */
  save?(): () => void
  /** Writes from particle number `first` of the arrays on, and returns the next number. */
  read(arrays: ParticleArrays, first: number): number
  snapshot(): ParticleSnapshot[]
  snapshotAsync(): Promise<ParticleSnapshot[]>
}

/** Holds a field's backend, and may hand the particles over to another. */
export interface BackendSelector<Of extends Backend = Backend> {
  readonly current: Of
  /** Set by one that has no GPU to offer. */
  readonly cpuOnly?: boolean
  /** Before each frame and each `emit`. */
  update(): void
}
