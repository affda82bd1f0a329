import type { Pool } from '../pool/pool.js'
import type { Column } from '../pool/ring.js'
import type { ContactListener } from './collider.js'
import type { Physics, Substeps } from './physics.js'

/** Faster twins of the CPU's loops. Each returns false, having done nothing, where the reference must run instead. */
export interface Accelerator {
  /** `Stepper.step`, from `first` places after the tail. None of the particles may die before the sub-step's end. */
  step(pool: Pool, first: number, physics: Physics, substeps: Substeps, listener: ContactListener): boolean
  /** `packStream`, into a column of the pool. With a `stride` of 0 it writes each slot's `MOTION` in its own place instead. */
  pack(pool: Pool, stream: Column, stride: number, extent: Float64Array): boolean
}
