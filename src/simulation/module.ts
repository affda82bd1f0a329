import type { KindConfig } from '../config/schema.js'
import type { FormationState, SpawnBatch } from './birth/batch.js'
import type { PlacedShape } from './birth/placed-shape.js'
import type { ShapePoint } from './birth/shape.js'
import type { Source } from './birth/source.js'
import type { Displacement, Drawn } from './displacement.js'
import type { Path } from './motion/collider.js'
import type { Physics } from './motion/physics.js'
import type { Space } from './motion/space.js'
import type { Pool } from './pool/pool.js'
import type { Clock } from './time/clock.js'

/** A particle that the core has just written to the pool. It is reused. */
export interface Birth {
  slot: number
  batch: SpawnBatch
  /** Its place, in the config's space, and its direction, in the emitter's frame. */
  readonly point: ShapePoint
  /** From the emitter's frame to the config's space, at the moment of birth. */
  matrix: Float64Array
}

/** Has a say in the homes of all a field's standing populations, whose members then keep their places, as in an even shape. */
export interface Formation extends FormationState {
  /** Once a frame. Returns whether the homes have moved. */
  refresh(): boolean
  /** For each member that is drawn again: may move the `point`, which then becomes its home. */
  place(birth: Birth): void
}

/** What a feature keeps and does at each step of a field on the CPU, such as a trail's history. */
export interface Module {
  /** Its feature needs a `stage`. */
  readonly displacement?: Displacement
  readonly formation?: Formation
  /** For each birth: may change the particle, and write to the module's own columns. It keeps births out of SIMD, as `appended` does not. */
  born?(birth: Birth): void
  /** A living member of a standing population has been drawn again, for a new style. */
  redrawn?(birth: Birth): void
  /** After a batch of births, once the newest `count` particles are whole. */
  appended?(count: number, batch: SpawnBatch): void
  /** A particle is leaving the pool, which still holds it as it was at its death. */
  died?(slot: number): void
  /** Whether it still shows something of the dead, so that the field is not over yet. */
  readonly lingers?: boolean
  /** While `wantsCollisions`: a particle strikes a collider. The pool has it as it was at that moment. */
  collided?(slot: number, collider: number, path: Path): void
  readonly wantsCollisions?: boolean
  /** May change where particles are. */
  afterMove?(): void
  /** After every module's `afterMove`. */
  afterStep?(): void
  /** A particle has been put somewhere else by this offset, and has not travelled there. */
  teleported?(slot: number, offset: Float64Array): void
  /** The source with this index is about to leave the field. */
  sourceLeft?(index: number): void
  /** The pool has been emptied. */
  clear?(): void
  /** The field has gone back to time 0, with no particles. */
  reset?(): void
  /** For a checkpoint: returns what puts back the module's own state. The pool saves the columns. */
  save?(): () => void
  dispose?(): void
}

export interface ModuleContext {
  readonly pool: Pool
  readonly drawn: Drawn
  readonly space: Space
  /** By index, with gaps. */
  readonly sources: readonly (Source | undefined)[]
  /** Whether the field has ever had a play. */
  readonly hasPlays: boolean
  readonly clock: Clock
  /** The matrix of the field's own emitter, in the config's space. */
  readonly pose: Float64Array
  /** The field's own emitter. */
  readonly own: Source
  readonly physics: Physics
  /** It keeps the sampler of `previous` if that still serves. */
  createShape(config: KindConfig, previous?: PlacedShape): PlacedShape
  /** All the field's modules, this one among them. */
  readonly modules: readonly Module[]
}
