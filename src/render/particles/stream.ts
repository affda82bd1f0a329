import type { Field } from '../../simulation/field.js'
import { rowLength } from '../../simulation/pool/ring.js'
import { pack } from '../../simulation/simd/pack.js'
import { packStream } from './pack-stream.js'

/** The present state of a stepped field's living particles, packed for upload. See `packStream`. */
export class Stream {
  /** Replaced when it grows or changes its stride. It has room for a whole number of `rowLength`s. */
  floats = new Float32Array()
  stride = 4
  count = 0

  pack({ pool, limit }: Field, stride: number, extent: Float64Array): void {
    const count = (this.count = pool.held)
    if (stride !== this.stride || Math.max(1, count) * stride > this.floats.length) {
      // Sized for the living, not for the ring's spare slots.
      const wanted = Math.max(1, count, Math.min(limit, pool.slots, 2 * count + 1024))
      const row = rowLength(wanted)
      this.floats = new Float32Array(Math.ceil(wanted / row) * row * stride)
      this.stride = stride
    }
    if (!pack(pool, this.floats, stride, extent)) packStream(pool, this.floats, stride, extent)
  }

  release(): void {
    if (this.floats.length > 0) this.floats = new Float32Array()
  }
}
