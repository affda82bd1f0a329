import { DataUtils, HalfFloatType, type Color, type ColorSpace, type Texture, type Vector2 } from 'three'
import { isMarked } from '../../../values/leaf.js'

interface Pixels {
  data: ArrayLike<number>
  width: number
  height: number
}

/** A particle takes one texel, so more than this across would be memory for nothing. */
const LARGEST = 1024

const readBack = new WeakMap<object, { version: number; pixels?: Pixels }>()

/** Undefined while it loads, and for a picture that only the GPU can read. */
function readPixels(texture: Texture): Pixels | undefined {
  const image = texture.image as (Partial<Pixels> & Partial<HTMLVideoElement>) | null
  if (!image || isMarked(texture, 'isCompressedTexture') || texture.isRenderTargetTexture) return undefined
  if ('data' in image) return image.data ? (image as Pixels) : undefined
  const width = Math.min(LARGEST, image.videoWidth ?? image.width ?? 0)
  const height = Math.min(LARGEST, image.videoHeight ?? image.height ?? 0)
  if (!width || !height) return undefined
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.drawImage(image as CanvasImageSource, 0, 0, width, height)
  return context.getImageData(0, 0, width, height)
}

/** Sets `out` to a texture's nearest texel, in linear colour, and returns whether it could. It changes `uv`. */
export function readTexel(texture: Texture, uv: Vector2, out: Color): boolean {
  const { source } = texture
  let known = readBack.get(source)
  if (known?.version !== source.version)
    readBack.set(source, (known = { version: source.version, pixels: readPixels(texture) }))
  if (!known.pixels) return false
  const { data, width, height } = known.pixels
  if (texture.matrixAutoUpdate) texture.updateMatrix()
  texture.transformUv(uv)
  const channels = data.length / (width * height)
  const column = Math.min(width - 1, Math.floor(uv.x * width))
  const row = Math.min(height - 1, Math.floor(uv.y * height))
  const at = channels * (row * width + column)
  const unit = data instanceof Float32Array ? 1 : 1 / 255
  const half = texture.type === HalfFloatType
  for (let i = 0; i < 3; i++) {
    const value = i < channels ? data[at + i] : 0
    out[i === 0 ? 'r' : i === 1 ? 'g' : 'b'] = half ? DataUtils.fromHalfFloat(value) : value * unit
  }
  out.setRGB(out.r, out.g, out.b, texture.colorSpace as ColorSpace)
  return true
}
