import type { WebGLRenderer } from 'three'
import type { Column, Ring } from '../../simulation/pool/ring.js'
import { Arrivals } from '../particles/arrivals.js'
import { RowTexture } from './row-texture.js'

/** Keeps one column of a ring on the GPU, uploading only the slots that births have written. */
export class ColumnTexture {
  private texture?: RowTexture
  private floats?: Float32Array
  private readonly arrivals = new Arrivals()

  /** `integer` makes it a `usampler2D`, for columns of packed bits. */
  constructor(
    private readonly ring: Ring,
    private readonly column: Column,
    private readonly integer = false,
  ) {}

  /** Once a frame. Returns the texture, which is replaced when the ring grows. */
  update(renderer: WebGLRenderer): RowTexture {
    const { ring, column } = this
    if (this.floats !== column.floats) {
      this.dispose()
      this.floats = column.floats
    }
    // A ring starts with no slots, and a sampler needs a texture all the same.
    const texture = (this.texture ??= new RowTexture(
      ring.slots > 0 ? column.floats : new Float32Array(16 * column.width),
      column.width,
      this.integer,
    ))
    const count = Math.min(ring.span, texture.pending + this.arrivals.take(ring))
    texture.send(renderer, ring.tail + ring.span - count, count)
    return texture
  }

  dispose(): void {
    this.texture?.dispose()
    this.texture = undefined
    this.arrivals.forget()
  }
}
