import type { CpuBackend } from '../../simulation/cpu-backend.js'
import type { Accelerator } from '../../simulation/motion/accelerator.js'
import type { LinearLaw } from '../../simulation/motion/force.js'
import type { FieldBounds } from './field-bounds.js'
import { LaunchExtents } from './launch-extents.js'

/** The living particles of a stepped field, oldest first: x, y, z, slot and, if the stride has room, vx, vy, vz. */
export interface Stream {
  floats: Float32Array
  stride: number
  count: number
  /** The block that `floats` lies in. Holding it keeps it from being reused if the pool moves before the draw. */
  memory?: unknown
}

const EMPTY = /* @__PURE__ */ new Float32Array()

/** What is worked out from a pool on each frame, before anything goes to the GPU. */
export class ParticleFrame {
  /** Instances to draw: the stream's or, under a closed form, the pool's span. */
  count = 0
  /** Empty under a closed form. */
  readonly stream: Stream = { floats: EMPTY, stride: 4, count: 0, memory: undefined }
  /** Whether every particle has been launched again since the last frame and, if that is to hand, each slot's `MOTION`. */
  relaunched = false
  motion?: Float32Array
  private relaunches = 0
  private readonly displaced: Stream = { floats: EMPTY, stride: 3, count: 0, memory: undefined }
  private backend?: CpuBackend
  private readonly launches = new LaunchExtents()

  constructor(readonly bounds: FieldBounds) {}

  get accelerator(): Accelerator | undefined {
    return this.backend?.accelerator
  }

  /** Packs the stream, and measures the bounds' `extent`. */
  update(backend: CpuBackend, closedForm: LinearLaw | undefined, stride: number): void {
    const { bounds, stream } = this
    const { pool } = backend
    bounds.begin()
    this.relaunched = pool.relaunches !== this.relaunches
    this.relaunches = pool.relaunches
    if (this.relaunched) this.launches.forget()
    this.motion = closedForm && this.relaunched ? backend.packLaunches(bounds.extent) : undefined
    if (closedForm && !this.motion)
      this.launches.measure(pool, closedForm, bounds.extent, backend.drawn.pace, backend.accelerator)
    stream.floats = closedForm ? EMPTY : backend.pack(stride, bounds.extent)
    backend.drawn.bound(bounds.extent)
    this.backend = backend
    this.displaced.count = -1
    stream.memory = pool.memory
    stream.stride = stride
    stream.count = closedForm ? 0 : pool.held
    this.count = closedForm ? pool.span : pool.held
  }

  /** The x, y and z at which each of the stream's particles is drawn. It is worked out once a frame, if it is asked for. */
  get places(): Stream {
    const { stream, displaced, backend } = this
    if (!backend?.drawn.displacements.length) return stream
    if (displaced.count >= 0) return displaced
    const length = 3 * Math.max(backend.pool.slots, stream.count)
    if (displaced.floats.length !== length) displaced.floats = new Float32Array(length)
    for (let i = 0; i < stream.count; i++) {
      const state = backend.drawn.present(stream.floats[i * stream.stride + 3] | 0)
      for (let axis = 0; axis < 3; axis++) displaced.floats[3 * i + axis] = state[axis]
    }
    displaced.count = stream.count
    return displaced
  }
}
