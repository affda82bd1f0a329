import { encode as encodePng } from 'fast-png'
import { contents, extensionOf, startsWith } from '../file-set.js'
import { messageOf } from '../result.js'
import { nameAsset, type Asset } from './asset.js'
import { decoders, pngSize } from './decoders.js'
import type { Pixels } from './pixels.js'

export interface Picture extends Asset {
  /** Width over height, where that is known. */
  aspect?: number
}

/** A change to each pixel. `apply` works in place on red, green, blue and alpha from 0 to 1, as they are saved. */
export interface Retouch {
  /** Tells it from every other change. */
  key: string
  apply(pixel: Float32Array): void
}

const signatures: [format: string, start: string, at?: number][] = [
  ['png', '\x89PNG'],
  ['jpg', '\xff\xd8\xff'],
  ['gif', 'GIF8'],
  ['webp', 'WEBP', 8],
  ['bmp', 'BM'],
  ['psd', '8BPS'],
  ['tif', 'II*\0'],
  ['tif', 'MM\0*'],
  ['exr', 'v/1\x01'],
]
const READ_BY_BROWSERS = ['png', 'jpg', 'gif', 'webp', 'bmp']

function formatOf(path: string, bytes: Uint8Array): string {
  const format = signatures.find(([, start, at]) => startsWith(bytes, start, at))?.[0]
  if (format === 'png' && !new TextDecoder('latin1').decode(bytes.subarray(-4096)).includes('IEND'))
    throw new Error('is a PNG that is cut short')
  if (format) return format
  // A TGA has no signature.
  if (extensionOf(path) === 'tga') return 'tga'
  throw new Error('is not a PNG, JPEG, TGA, TIFF, PSD, EXR, BMP, GIF or WebP picture')
}

/** An error follows the file's name. */
export function readPixels(path: string, file: Uint8Array | undefined): Pixels {
  const bytes = contents(file)
  const format = formatOf(path, bytes)
  if (!decoders[format]) throw new Error('needs its pixels changed, which takes a PNG; save it as one')
  try {
    return decoders[format](bytes)
  } catch (error) {
    throw new Error(
      `could not be read as ${format.toUpperCase()}: ${error instanceof RangeError ? 'it is cut short or damaged' : messageOf(error)}`,
      { cause: error },
    )
  }
}

/** Whether it is opaque all over and dark in each corner. */
export function isOnBlack({ width, height, data }: Pixels): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] < 255) return false
  const corners = [0, width - 1, width * (height - 1), width * height - 1]
  return corners.every((at) => Math.max(...data.subarray(4 * at, 4 * at + 3)) < 16)
}

/** Changes the pixels, and tells whether any differs. */
function retouch({ data }: Pixels, retouches: readonly Retouch[]): boolean {
  const pixel = new Float32Array(4)
  let changed = false
  let before: number | undefined
  for (let i = 0; retouches.length > 0 && i < data.length; i += 4) {
    // Much of a sprite is runs of one pixel.
    const bits = data[i] | (data[i + 1] << 8) | (data[i + 2] << 16) | (data[i + 3] << 24)
    if (bits === before) {
      for (let c = i; c < i + 4; c++) data[c] = data[c - 4]
      continue
    }
    before = bits
    for (let c = 0; c < 4; c++) pixel[c] = data[i + c] / 255
    for (let r = 0; r < retouches.length; r++) retouches[r].apply(pixel)
    for (let c = 0; c < 4; c++) {
      const byte = Math.round(255 * Math.max(0, Math.min(1, pixel[c])))
      changed ||= byte !== data[i + c]
      data[i + c] = byte
    }
  }
  return changed
}

export const writePicture = (name: string, { width, height, data }: Pixels): Picture => ({
  ...nameAsset(name, 'png', encodePng({ width, height, data })),
  aspect: width / height,
})

/** A picture that a browser can show: the same bytes where it can, else a PNG. An error follows the file's name. */
export function convertPicture(
  path: string,
  file: Uint8Array | undefined,
  retouches: readonly Retouch[] = [],
): Picture {
  const bytes = contents(file)
  const format = formatOf(path, bytes)
  const shown = READ_BY_BROWSERS.includes(format)
  if (!shown || retouches.length > 0) {
    const pixels = readPixels(path, bytes)
    if (retouch(pixels, retouches) || !shown) return writePicture(path, pixels)
  }
  const [width, height] = format === 'png' ? pngSize(bytes) : []
  return { ...nameAsset(path, format, bytes), aspect: width && width / height! }
}

/** A quad with no picture is a square in both formats, where the kit would draw its disc. */
export const whiteSquare = (): Picture =>
  writePicture('white', { width: 1, height: 1, data: new Uint8Array(4).fill(255) })

/** Applies a transfer function to red, green and blue. */
export const transfer = (key: string, law: (value: number) => number): Retouch => ({
  key,
  apply(pixel) {
    for (let c = 0; c < 3; c++) pixel[c] = law(pixel[c])
  },
})
