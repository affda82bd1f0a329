import { RGBAFormat, UnsignedByteType, type Texture } from 'three'
import type { SpriteTexture } from '../../../render/look/sprite-texture.js'

/** The bits of a texel, read as one word. */
export const ALPHA = 0xff000000
export const COLOR = 0x00ffffff

const MAX_TEXELS = 4096 * 4096

/** A picture's texels, a word for each. */
export interface Pixels {
  width: number
  height: number
  /** Whether the first row is drawn at the top. */
  topFirst: boolean
  rows(first: number, count: number): Uint32Array
}

interface Picture {
  width: number
  height: number
  naturalWidth?: number
  naturalHeight?: number
  data?: Uint8Array
  getContext?: unknown
}

export const isCanvas = ({ image }: Texture): boolean => !!(image as Picture).getContext

/**
 * A 2D canvas drops the colour of clear texels, which a raw picture needs. The renderers disagree on whether an
 * `ImageBitmap` can be flipped.
 */
export function isReadable({ texture, sampling, copied }: SpriteTexture): boolean {
  const { image, flipY, type, format, mipmaps } = texture!
  if (copied && (image as Picture).data) return true
  if (sampling.raw || typeof OffscreenCanvas === 'undefined') return false
  return (
    copied ||
    (image instanceof ImageBitmap &&
      !flipY &&
      type === UnsignedByteType &&
      format === RGBAFormat &&
      !mipmaps?.length)
  )
}

const asWords = (bytes: Uint8Array | Uint8ClampedArray): Uint32Array =>
  bytes.byteOffset % 4
    ? asWords(new Uint8Array(bytes))
    : new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2)

/** An image or a canvas as it is now. Undefined if it is too large; it throws if the browser will not show it. */
export function readPixels({ image, flipY }: Texture): Pixels | undefined {
  const picture = image as Picture
  const width = picture.naturalWidth ?? picture.width
  const height = picture.naturalHeight ?? picture.height
  if (width * height > MAX_TEXELS) return undefined
  const size = { width, height, topFirst: flipY }
  if (picture.data) {
    const words = asWords(picture.data)
    return { ...size, rows: (first, count) => words.subarray(first * width, (first + count) * width) }
  }
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.drawImage(image as CanvasImageSource, 0, 0, width, height)
  return { ...size, rows: (first, count) => asWords(context.getImageData(0, first, width, count).data) }
}
