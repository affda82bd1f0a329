import {
  ClampToEdgeWrapping,
  DataTexture,
  ImageBitmapLoader,
  LinearSRGBColorSpace,
  RepeatWrapping,
  RGBAFormat,
  Texture,
  TextureLoader,
  UnsignedByteType,
} from 'three'
import { isMarked } from '../../values/leaf.js'

/** What may be found on an image, a canvas, a video or a block of data. */
interface Picture {
  width: number
  height: number
  videoWidth?: number
  videoHeight?: number
  naturalWidth?: number
  getContext?: unknown
  data?: Uint8Array
}

/** How a picture is to be read. A video, a render target or a compressed texture keeps its own wrapping. */
export interface Sampling {
  /** Whether it tiles, where the texture itself would clamp. */
  repeat?: boolean
  /** Whether its colour is multiplied by its alpha already, and must be left as it is. */
  raw?: boolean
}

function premultiply(data: Uint8Array): Uint8Array {
  const result = new Uint8Array(data)
  const words = new Uint32Array(result.buffer, 0, data.length >> 2)
  for (let i = 0; i < words.length; i++) {
    const alpha = words[i] >>> 24
    if (alpha === 0) words[i] = 0
    else for (let at = 4 * i; at < 4 * i + 3; at++) result[at] = (data[at] * alpha) / 255 + 0.5
  }
  return result
}

/** A worker has no image elements. Elsewhere they are better: they can read SVG, and need no `connect-src`. */
function load(url: string, { raw, repeat }: Sampling, onLoad: () => void, onError: () => void): Texture {
  if (typeof document !== 'undefined') return new TextureLoader().load(url, onLoad, undefined, onError)
  const texture = Object.assign(new Texture(), { flipY: false, premultiplyAlpha: !raw })
  if (repeat) texture.wrapS = texture.wrapT = RepeatWrapping
  const show = (image: ImageBitmap): void => {
    Object.assign(texture, { image, needsUpdate: true })
    onLoad()
  }
  new ImageBitmapLoader()
    .setOptions({ imageOrientation: 'flipY', premultiplyAlpha: raw ? 'none' : 'premultiply' })
    .load(url, show, undefined, onError)
  return texture
}

/**
 * A `texture` value, ready to sample. Filtering straight alpha mixes in the colour of transparent texels, which is
 * the dark fringe, so an 8-bit picture is drawn from a premultiplied copy and its owner's texture is left alone.
 */
export class SpriteTexture {
  /** Undefined until there is a picture. */
  texture?: Texture
  /** Whether a sample's colour must be divided by its alpha, and then whether it must be decoded from sRGB. */
  premultiplied = false
  encoded = false
  /** Width over height. */
  aspect = 1
  error?: Error
  /** Called when a URL has loaded or failed. */
  readonly listeners = new Set<() => void>()
  private readonly source: Texture
  private copy?: Texture
  private version = -1
  private area = 0

  /** `hint` is added to the error of a URL that fails. */
  constructor(
    value: Texture | string,
    readonly sampling: Sampling = {},
    hint = '',
  ) {
    const settle = (): void => this.listeners.forEach((listener) => listener())
    if (typeof value === 'string') {
      this.source = load(value, sampling, settle, () => {
        this.error = new Error(`could not load "${value.slice(0, 200)}"${hint}`)
        settle()
      })
    } else this.source = value
  }

  /** Whether `texture` is the kit's own: 8-bit RGBA, from data, an image or a canvas. */
  get copied(): boolean {
    return this.texture === this.copy
  }

  /** Catches up with the source, which may have loaded or been redrawn. */
  refresh(): void {
    const { source } = this
    const image = source.image as Picture | null
    if (!image || source.version === this.version) return
    const width = image.videoWidth || image.width
    const height = image.videoHeight || image.height
    // An image that is still on its way has no size.
    if (!width && image.naturalWidth === 0) return
    this.version = source.version
    const aspect = width / height || 1
    if (aspect !== this.aspect || width * height !== this.area) this.dispose()
    this.aspect = aspect
    this.area = width * height

    const { data } = image
    const { repeat, raw } = this.sampling
    const bytes = source.type === UnsignedByteType && !source.isRenderTargetTexture
    const plain = data ? isMarked(source, 'isDataTexture') : image.getContext || image.naturalWidth
    if (!bytes || !plain || source.format !== RGBAFormat || source.mipmaps?.length) {
      this.texture = source
      this.premultiplied = source.premultiplyAlpha && !raw
      this.encoded = bytes && !source.colorSpace
      return
    }
    const { magFilter, minFilter, anisotropy, generateMipmaps, flipY } = source
    const [wrapS, wrapT] = [source.wrapS, source.wrapT].map((own) =>
      repeat && own === ClampToEdgeWrapping ? RepeatWrapping : own,
    )
    this.texture = this.copy = Object.assign(this.copy ?? (data ? new DataTexture() : new Texture()), {
      magFilter,
      minFilter,
      anisotropy,
      generateMipmaps,
      flipY,
      wrapS,
      wrapT,
      image: data
        ? { data: raw && !source.premultiplyAlpha ? data : premultiply(data), width, height }
        : image,
      premultiplyAlpha: !data && (!raw || source.premultiplyAlpha),
      needsUpdate: true,
    })
    this.premultiplied = !raw
    this.encoded = source.colorSpace !== LinearSRGBColorSpace
  }

  dispose(): void {
    this.copy?.dispose()
  }
}
