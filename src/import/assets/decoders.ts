import { convertIndexedToRgb, decode as decodePng, type DecodedPng } from 'fast-png'
import { decode as decodeJpeg } from 'jpeg-js'
import { FloatType } from 'three'
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js'
import { TGALoader } from 'three/addons/loaders/TGALoader.js'
import { TIFFLoader } from 'three/addons/loaders/TIFFLoader.js'
import { bufferOf } from '../file-set.js'
import { toSrgb } from '../layer/srgb.js'
import { checkSize, viewOf, type Pixels } from './pixels.js'
import { readPsd } from './psd.js'

export const pngSize = (bytes: Uint8Array): [number, number] => [
  viewOf(bytes).getUint32(16),
  viewOf(bytes).getUint32(20),
]

/** Grey of fewer than 8 bits is packed as a palette's indices are. */
function withPalette(png: DecodedPng): DecodedPng {
  if (png.palette || png.depth >= 8) return png
  const top = 2 ** png.depth - 1
  return { ...png, palette: Array.from({ length: top + 1 }, (_, i) => Array(3).fill((255 * i) / top)) }
}

function readPng(bytes: Uint8Array): Pixels {
  checkSize(...pngSize(bytes))
  const png = withPalette(decodePng(bytes))
  const { width, height } = png
  const samples = png.palette && png.channels === 1 ? convertIndexedToRgb(png) : png.data
  const channels = samples.length / (width * height)
  const shift = png.depth === 16 ? 8 : 0
  const data = new Uint8Array(4 * width * height)
  for (let i = 0, from = 0; i < data.length; i += 4, from += channels) {
    for (let c = 0; c < 3; c++) data[i + c] = samples[from + (channels < 3 ? 0 : c)] >> shift
    data[i + 3] = channels % 2 ? 255 : samples[from + channels - 1] >> shift
  }
  return { width, height, data }
}

function readExr(bytes: Uint8Array): Pixels {
  const {
    width,
    height,
    data: floats,
  } = new EXRLoader().setDataType(FloatType).parse(bufferOf(bytes)) as Pixels
  const data = new Uint8ClampedArray(4 * width * height)
  for (let i = 0, row = 4 * width; i < data.length; i++) {
    const value = floats[(height - 1 - Math.floor(i / row)) * row + (i % row)]
    data[i] = 255 * (i % 4 < 3 ? toSrgb(value) : value)
  }
  return { width, height, data }
}

export const decoders: Record<string, (bytes: Uint8Array) => Pixels> = {
  png: readPng,
  jpg: (bytes) => decodeJpeg(bytes, { useTArray: true, formatAsRGBA: true }),
  exr: readExr,
  tif: (bytes) => new TIFFLoader().parse(bufferOf(bytes)) as Pixels,
  tga(bytes) {
    checkSize(viewOf(bytes).getUint16(12, true), viewOf(bytes).getUint16(14, true))
    return new TGALoader().parse(bufferOf(bytes)) as Pixels
  },
  psd: readPsd,
}
