import { DataTexture, LinearFilter, LinearMipmapLinearFilter, SRGBColorSpace } from 'three'
import { paintingSize, type Painter } from '../../values/sprite.js'
import { read } from '../../values/structure.js'

/**
 * Paints a texture with a mip chain, a texel at a time. `size` is its side in texels, or `[width, height]`; default 64.
 * The texture is yours to dispose of.
 */
export function paintSprite(paint: Painter, size: number | readonly [number, number] = 64): DataTexture {
  const [width, height] = read(paintingSize, size, 'size')
  const bytes = new Uint8ClampedArray(4 * width * height)
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = paint((2 * x + 1) / width - 1, (2 * y + 1) / height - 1)
      for (let part = 0; part < 4; part++) bytes[at++] = 255 * color[part]
    }
  }
  const texture = new DataTexture(new Uint8Array(bytes.buffer), width, height)
  texture.colorSpace = SRGBColorSpace
  texture.magFilter = LinearFilter
  texture.minFilter = LinearMipmapLinearFilter
  texture.generateMipmaps = texture.needsUpdate = true
  return texture
}
