import type { Pool } from '../pool/pool.js'
import type { ContactListener } from './collider.js'
import type { Physics, Substeps } from './physics.js'

/** Faster twins of the CPU's loops. Each returns false, having done nothing, where the reference must run instead. */
export interface Accelerator {
  /** `stepParticles`, from `first` places after the tail. None of the particles may die before the sub-step's end. */
  step(pool: Pool, first: number, physics: Physics, substeps: Substeps, listener: ContactListener): boolean
  /** `packStream`, where `out` is a column of the pool. */
  pack(pool: Pool, out: Float32Array, stride: number, extent: Float64Array): boolean
}
