import { DataTexture, FloatType, RGBAFormat } from 'three'
import { keepUpdateRanges } from '../../render/three-internals.js'
import { rowLength } from '../../simulation/pool/ring.js'

/** An array of equal items seen as a texture, without a copy, of which the first few can be uploaded alone. */
export class RowTexture extends DataTexture {
  private readonly ranges: DataTexture['updateRanges'] = []

  /** An item is `stride` values, a multiple of 4, and there must be a whole number of `rowLength`s of them. */
  constructor(
    readonly floats: Float32Array,
    private readonly stride: number,
  ) {
    const items = floats.length / stride
    const row = rowLength(items)
    super(floats, (row * stride) / 4, items / row, RGBAFormat, FloatType)
    keepUpdateRanges(this)
    this.needsUpdate = true
  }

  /** Has the next draw upload the first `count` items. */
  mark(count: number): void {
    if (count === 0) return
    const { updateRanges, ranges } = this
    const row = 4 * this.image.width
    const end = count * this.stride
    updateRanges.length = Math.ceil(end / row)
    // three uploads a range as part of one row.
    for (let i = 0; i < updateRanges.length; i++) {
      const range = (updateRanges[i] = ranges[i] ??= { start: 0, count: 0 })
      range.start = i * row
      range.count = Math.min(end - range.start, row)
    }
    this.needsUpdate = true
  }
}
