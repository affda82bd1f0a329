import type { ResolvedConfig } from '../../config/schema.js'
import type { SpawnBatch } from '../birth/batch.js'
import type { Attribute } from '../pool/attributes.js'
import type { Staging } from '../pool/interleave.js'
import type { Pool } from '../pool/pool.js'
import type { Column, Ring } from '../pool/ring.js'
import type { ContactListener } from './collider.js'
import type { Physics, Substeps } from './physics.js'

/** Faster twins of the CPU's loops. Each returns false, having done nothing, where the reference must run instead. */
export interface Accelerator {
  /** After a change of config, or of the pool's size: compiles and bakes what it will need, so that no frame has to. */
  warm(pool: Pool, settings: { config: ResolvedConfig; physics: Physics; closedForm?: object }): void
  /** `writeBirths`, with no soft limit and no initializers. The particles are the very same. */
  births(pool: Pool, batch: SpawnBatch): boolean
  /** `Stepper.step`, from `first` places after the tail. None of the particles may die before the sub-step's end. */
  step(pool: Pool, first: number, physics: Physics, substeps: Substeps, listener: ContactListener): boolean
  /** `packStream`, into a column of the pool. With a `stride` of 0 it writes each slot's `MOTION` in its own place instead. */
  pack(pool: Pool, stream: Column, stride: number, extent: Float64Array): boolean
  /** `interleave`, into room of its own that is as long as `staging`. The stride is a multiple of 4. */
  interleave(
    ring: Ring,
    attributes: readonly Attribute[],
    first: number,
    count: number,
    stride: number,
  ): Staging | undefined
  /** Widens one of the blocks of `LaunchExtents`, which starts at `at`, round the living among some slots. */
  measure(pool: Pool, first: number, count: number, blocks: Float32Array, at: number): boolean
}
