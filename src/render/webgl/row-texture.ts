import {
  DataTexture,
  FloatType,
  RGBAFormat,
  RGBAIntegerFormat,
  UnsignedIntType,
  type WebGLRenderer,
} from 'three'
import { rowLength } from '../../simulation/pool/ring.js'

/** An array of equal items seen as a texture, without a copy, of which a run can be uploaded alone. */
export class RowTexture extends DataTexture {
  /** Items marked since the last upload. They stay marked for as long as the mesh goes undrawn. */
  pending = 0
  private readonly ranges: DataTexture['updateRanges'] = []

  /** An item is `stride` values, a multiple of 4, and there must be a whole number of `rowLength`s of them. */
  constructor(
    readonly floats: Float32Array,
    private readonly stride: number,
    integer = false,
  ) {
    const items = floats.length / stride
    const row = rowLength(items)
    super(
      integer ? new Uint32Array(floats.buffer, floats.byteOffset, floats.length) : floats,
      (row * stride) / 4,
      items / row,
      integer ? RGBAIntegerFormat : RGBAFormat,
      integer ? UnsignedIntType : FloatType,
    )
    this.onUpdate = () => void (this.pending = 0)
    this.needsUpdate = true
  }

  /** Has the next draw upload `count` items from `first` on, wrapping round the end, in place of any earlier mark. */
  mark(first: number, count: number): void {
    const { updateRanges, ranges, stride } = this
    const row = 4 * this.image.width
    let used = 0
    // three uploads a range as part of one row.
    for (let at = first * stride, end = at + count * stride; at < end; used++) {
      const range = (updateRanges[used] = ranges[used] ??= { start: 0, count: 0 })
      range.start = at % this.floats.length
      at += range.count = Math.min(end - at, row - (at % row))
    }
    this.pending = count
    if (used === 0) return
    updateRanges.length = used
    this.needsUpdate = true
  }

  /**
   * `mark`, but uploading at once if three has made the texture and nothing waits. three sets every parameter of a
   * texture again with each upload, which takes several times as long as a frame's births do to send.
   */
  send(renderer: WebGLRenderer, first: number, count: number): void {
    const made = (renderer.properties.get(this) as { __webglTexture?: WebGLTexture }).__webglTexture
    if (!made || this.pending > 0 || count === 0) return this.mark(first, count)
    const { data, width } = this.image
    const gl = renderer.getContext() as WebGL2RenderingContext
    // Newer threes keep a record of these settings, and older ones set them before each upload.
    const settings = 'pixelStorei' in renderer.state ? (renderer.state as unknown as typeof gl) : gl
    settings.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false)
    settings.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
    renderer.state.bindTexture(gl.TEXTURE_2D, made)
    const integer = this.type === UnsignedIntType
    for (let at = (first * this.stride) / 4, end = at + (count * this.stride) / 4; at < end;) {
      const texel = at % (data!.length / 4)
      const x = texel % width
      const run = Math.min(end - at, width - x)
      const format = integer ? gl.RGBA_INTEGER : gl.RGBA
      const type = integer ? gl.UNSIGNED_INT : gl.FLOAT
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, (texel - x) / width, run, 1, format, type, data!, 4 * texel)
      at += run
    }
  }

  /** `mark` writes over the list. Emptying it would free its storage, to be allocated again on every frame. */
  override clearUpdateRanges(): void {}
}
