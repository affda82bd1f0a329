import { LinearFilter, NearestFilter, type Texture } from 'three'
import { spriteOf, type TextureValue } from '../../config/texture.js'
import type { Backend } from '../../simulation/backend.js'
import type { Field } from '../../simulation/field.js'
import { same } from '../../values/same.js'
import { isPainting, type Painting, type Sprite } from '../../values/sprite.js'
import type { ViewHost } from '../field-view.js'
import type { Loader } from '../feature.js'
import { PaintedTexture } from './paint-sprite.js'
import { createShares, type Share } from './share.js'
import { SpriteTexture, type Sampling } from './sprite-texture.js'

/** One cache for each `Sampling`. */
const shares = /* @__PURE__ */ [0, 1, 2, 3].map(() => createShares<unknown, SpriteTexture>())
const indexOf = ({ repeat, raw }: Sampling): number => (repeat ? 1 : 0) + (raw ? 2 : 0)

/** Painting is slow, so a painting keeps its pixels when its last holder has freed it on the GPU. */
const paintings = /* @__PURE__ */ new WeakMap<Painting, PaintedTexture>()

function paintedOf(value: TextureValue, sprites: ReadonlyMap<string, Sprite>): PaintedTexture | undefined {
  const painting = isPainting(value) ? value : sprites.get(spriteOf(value)!)
  if (painting && !paintings.has(painting)) paintings.set(painting, new PaintedTexture(painting))
  return painting && paintings.get(painting)
}

function claim(
  value: NonNullable<TextureValue>,
  sampling: Sampling,
  sprites: ReadonlyMap<string, Sprite>,
): Share<SpriteTexture> {
  const share = shares[indexOf(sampling)]
  if (typeof value === 'string') {
    const hint = sprites.has(value) ? `; the built-in one is { sprite: "${value}" }` : ''
    return share(value, () => new SpriteTexture(value, sampling, hint))
  }
  if ('isTexture' in value) return share(value, () => new SpriteTexture(value, sampling))
  // Paintings all have straight alpha.
  return claim(paintedOf(value, sprites)!.texture, { repeat: sampling.repeat }, sprites)
}

/** Follows one `texture` value of a field. The picture that was there stays until the next one has arrived. */
export class TextureSlot {
  private painted?: PaintedTexture
  private value: TextureValue = null
  private sampling = 0
  private shown?: Share<SpriteTexture>
  private awaited?: Share<SpriteTexture>
  /** As at the last `poll`. */
  private texture?: Texture
  private aspect?: number
  private readonly wake = (): void => this.host.invalidate()

  constructor(
    private readonly field: Field<Backend>,
    private readonly host: ViewHost,
    /** Its path in the config. */
    private readonly name: string,
    private readonly loader?: Loader,
  ) {}

  /** Returns the picture to draw with, if there is one yet. */
  set(value: TextureValue, sampling: Sampling = {}): SpriteTexture | undefined {
    if (!same(value, this.value) || indexOf(sampling) !== this.sampling) {
      this.value = value
      this.sampling = indexOf(sampling)
      this.wait(value ? claim(value, sampling, this.field.kit.sprites) : undefined)
      const painted = (this.painted = paintedOf(value, this.field.kit.sprites))
      // Its size is known from the start, and so is the shader.
      if (painted?.texture.version === 0) this.paint(painted.rows)
      if (!value) this.show()
    }
    this.poll()
    return this.shown?.value
  }

  /** Once a frame. Returns whether the picture is another, or has another shape. */
  poll(): boolean {
    const { awaited, texture, aspect } = this
    awaited?.value.refresh()
    const cause = this.painted?.error ?? awaited?.value.error
    if (cause) {
      this.painted = undefined
      this.wait()
      this.show()
      this.host.report(new Error(`${this.name}: ${cause.message}`, { cause }))
    } else if (awaited?.value.texture) {
      const { generateMipmaps, mipmaps, minFilter } = awaited.value.texture
      if (minFilter === LinearFilter || minFilter === NearestFilter || !(generateMipmaps || mipmaps?.length))
        this.field.warn(
          `${this.name} has no mipmaps, so distant particles will sparkle; set generateMipmaps and a mipmap minFilter`,
        )
      awaited.value.listeners.delete(this.wake)
      this.awaited = undefined
      this.show(awaited)
    }
    const shown = this.shown?.value
    shown?.refresh()
    this.texture = shown?.texture
    this.aspect = shown?.aspect
    return this.texture !== texture || this.aspect !== aspect
  }

  dispose(): void {
    this.set(null)
  }

  private paint(rows: Generator<void>): void {
    if (this.loader) this.loader.paint(rows, () => this.shown?.value.refresh())
    else Array.from(rows)
  }

  private wait(next?: Share<SpriteTexture>): void {
    this.awaited?.value.listeners.delete(this.wake)
    this.awaited?.dispose()
    this.awaited = next
    next?.value.listeners.add(this.wake)
  }

  private show(next?: Share<SpriteTexture>): void {
    this.shown?.dispose()
    this.shown = next
  }
}
