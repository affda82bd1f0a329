import { DataTexture, FloatType, RGBAFormat, type Texture } from 'three'
import { BackgroundJob } from '../../../render/look/background-job.js'
import { createShares, type Share } from '../../../render/look/share.js'
import { coverageOf, measureOutlines, type Sheet } from './measure.js'
import { isCanvas, readPixels, type Pixels } from './pixels.js'

/** A picture that changes more often than this is taken to be an animation, and is measured no more. */
const MAX_VERSIONS = 4

/** The octagons round a picture's frames, as a texture with a row for each. They are measured between frames. */
export class Outlines {
  /** Until then the particles are drawn whole. */
  ready = false
  coverage = 1
  /** `kitFrameTexels` is a frame's width and height. */
  readonly uniforms: { kitOutlines: DataTexture; kitFrameTexels: number[] }
  private readonly reaches: Float32Array
  private version = -1
  private versions = 0
  private job?: BackgroundJob

  constructor(
    private readonly picture: Texture,
    private readonly sheet: Sheet,
    private readonly ink: number,
  ) {
    const frames = sheet.columns * sheet.rows
    this.reaches = new Float32Array(16 * frames)
    const kitOutlines = new DataTexture(this.reaches, 4, frames, RGBAFormat, FloatType)
    kitOutlines.needsUpdate = true
    this.uniforms = { kitOutlines, kitFrameTexels: [1, 1] }
    if (!isCanvas(picture)) return
    // A canvas may be painted over without a word, so it is read at the moment that it goes to the GPU.
    const waiting = readers.get(picture) ?? new Set()
    readers.set(picture, waiting.add(this))
    picture.onUpdate = () => waiting.forEach((outlines) => outlines.readCanvas())
    picture.needsUpdate = true
  }

  /** Once a frame. With `atOnce` it does not leave the measuring for later. */
  update(atOnce: boolean): void {
    if (this.takeVersion() && !isCanvas(this.picture)) this.start(() => readPixels(this.picture))
    if (atOnce) this.job?.finish()
  }

  dispose(): void {
    this.job?.cancel()
    this.uniforms.kitOutlines.dispose()
    readers.get(this.picture)?.delete(this)
  }

  /** Returns whether the picture has changed and is worth measuring. */
  private takeVersion(): boolean {
    if (this.version === this.picture.version) return false
    this.version = this.picture.version
    this.ready = false
    this.job?.cancel()
    return ++this.versions <= MAX_VERSIONS
  }

  private readCanvas(): void {
    this.takeVersion()
    if (this.versions > MAX_VERSIONS) return
    try {
      const pixels = readPixels(this.picture)
      this.start(() => pixels)
    } catch {
      // It stays untrimmed.
    }
  }

  private start(read: () => Pixels | undefined): void {
    this.job?.cancel()
    this.ready = false
    this.job = new BackgroundJob(this.measure(read))
  }

  private *measure(read: () => Pixels | undefined): Generator<void> {
    const { sheet, reaches, uniforms } = this
    try {
      const pixels = read()
      if (!pixels) return
      yield* measureOutlines(pixels, sheet, this.ink, reaches)
      uniforms.kitFrameTexels[0] = (pixels.width * sheet.rect.width) / sheet.columns
      uniforms.kitFrameTexels[1] = (pixels.height * sheet.rect.height) / sheet.rows
    } catch {
      // A picture from another origin, or a bitmap that has been closed, stays untrimmed.
      return
    }
    this.coverage = coverageOf(reaches)
    // A browser that guards against fingerprinting may give a blank for any picture.
    this.ready = this.coverage > 0
    uniforms.kitOutlines.needsUpdate = true
  }
}

/** All that wait for a canvas to be uploaded. */
const readers = /* @__PURE__ */ new WeakMap<Texture, Set<Outlines>>()
const share = /* @__PURE__ */ createShares<string, Outlines>()

/** `key` tells apart all that the other arguments may differ by. */
export const claimOutlines = (key: string, picture: Texture, sheet: Sheet, ink: number): Share<Outlines> =>
  share(key, () => new Outlines(picture, sheet, ink))
