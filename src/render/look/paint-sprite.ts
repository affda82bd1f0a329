import { DataTexture, LinearFilter, LinearMipmapLinearFilter, SRGBColorSpace } from 'three'
import { paintingSize, type Painter, type Painting } from '../../values/sprite.js'
import { read } from '../../values/structure.js'

function createBlank(size: Painting['size']): DataTexture {
  const [width, height] = read(paintingSize, size, 'size')
  const texture = new DataTexture(new Uint8Array(4 * width * height), width, height)
  texture.colorSpace = SRGBColorSpace
  texture.magFilter = LinearFilter
  texture.minFilter = LinearMipmapLinearFilter
  texture.generateMipmaps = true
  return texture
}

function paintRow(paint: Painter, bytes: Uint8ClampedArray, y: number, width: number, height: number): void {
  for (let x = 0, at = 4 * width * y; x < width; x++) {
    const color = paint((2 * x + 1) / width - 1, (2 * y + 1) / height - 1)
    for (let part = 0; part < 4; part++) bytes[at++] = 255 * color[part]
  }
}

function* paintRows(paint: Painter, texture: DataTexture): Generator<void> {
  const { data, width, height } = texture.image
  const bytes = new Uint8ClampedArray(data!.buffer)
  for (let y = 0; y < height; y++) yield paintRow(paint, bytes, y, width, height)
  texture.needsUpdate = true
}

/**
 * Paints a texture with a mip chain, a texel at a time. `size` is its side in texels, or `[width, height]`; default 64.
 * The texture is yours to dispose of.
 */
export function paintSprite(paint: Painter, size: number | readonly [number, number] = 64): DataTexture {
  const texture = createBlank(size)
  Array.from(paintRows(paint, texture))
  return texture
}

/** A painting's texture, which is blank until its `rows` have all been run through. */
export class PaintedTexture {
  readonly texture: DataTexture
  readonly rows: Generator<void>
  /** What the painter threw, if it did. */
  error?: Error

  constructor({ paint, size }: Painting) {
    this.texture = createBlank(size)
    this.rows = this.paint(paint)
  }

  private *paint(paint: Painter): Generator<void> {
    try {
      yield* paintRows(paint, this.texture)
    } catch (error) {
      this.error = error instanceof Error ? error : new Error(String(error))
    }
  }
}
