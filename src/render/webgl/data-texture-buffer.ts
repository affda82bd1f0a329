import {
  DataTexture,
  FloatType,
  RGBAFormat,
  RGBAIntegerFormat,
  UnsignedIntType,
  type WebGLRenderer,
} from 'three'
import { checkTextureSize, type DataBuffer } from '../particles/data-buffer.js'
import { bindForUpload, contextOf } from '../three-internals.js'

/** Texels in a row, unless the texture would be taller than wide. A slot's two texels always share a row. */
const ROW = 2048

/** A `DataBuffer` as a texture that has no copy on the CPU. It is its own uniform, and GLSL reads it with `kitFetch`. */
export class DataTextureBuffer implements DataBuffer {
  value: DataTexture | null = null
  private texels = 0
  private context?: unknown

  /** `prop` is what a user would change to make it smaller. */
  constructor(
    private readonly view: { readonly renderer?: WebGLRenderer },
    private readonly prop: string,
    private readonly integer = false,
  ) {}

  resize(texels: number): boolean {
    const renderer = this.view.renderer!
    if (this.value && texels === this.texels && contextOf(renderer) === this.context) return false
    this.dispose()
    this.texels = texels
    this.context = contextOf(renderer)
    const least = Math.max(1, texels)
    const { maxTextureSize } = renderer.capabilities
    checkTextureSize(this.prop, least, maxTextureSize, maxTextureSize)
    const width = Math.min(least, maxTextureSize, Math.max(ROW, 2 ** Math.ceil(Math.log2(least) / 2)))
    const texture = (this.value = new DataTexture(null, width, Math.ceil(least / width)))
    texture.format = this.integer ? RGBAIntegerFormat : RGBAFormat
    texture.type = this.integer ? UnsignedIntType : FloatType
    texture.source.dataReady = false
    texture.needsUpdate = true
    renderer.initTexture(texture)
    return true
  }

  write(at: number, count: number, source: Float32Array | Uint32Array, from = 0): void {
    if (count === 0) return
    const { width } = this.value!.image
    const gl = bindForUpload(this.view.renderer!, this.value!)
    const format = this.integer ? gl.RGBA_INTEGER : gl.RGBA
    const type = this.integer ? gl.UNSIGNED_INT : gl.FLOAT
    // At most three rectangles: the rest of a row, whole rows, and the start of a row.
    for (let done = 0; done < count;) {
      const x = (at + done) % width
      const run = Math.min(count - done, width - x)
      const rows = run === width ? Math.floor((count - done) / width) : 1
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        x,
        (at + done - x) / width,
        run,
        rows,
        format,
        type,
        source,
        4 * (from + done),
      )
      done += run * rows
    }
  }

  dispose(): void {
    this.value?.dispose()
    this.value = null
  }
}
