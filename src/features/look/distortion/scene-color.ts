import {
  FramebufferTexture,
  LinearFilter,
  NoColorSpace,
  RGBAFormat,
  Scene,
  UnsignedByteType,
  Vector2,
  type Camera,
  type Texture,
  type WebGLRenderer,
} from 'three'
import { createShares, type Share } from '../../../render/look/share.js'
import { SavedRenderState } from '../../../render/webgl/saved-render-state.js'

const share = /* @__PURE__ */ createShares<unknown, SceneColor>()
const size = /* @__PURE__ */ new Vector2()

const CANVAS = {
  format: RGBAFormat,
  type: UnsignedByteType,
  colorSpace: NoColorSpace,
  internalFormat: null,
} as const

/** Targets of other sizes and formats that keep a copy each: the canvas, a mirror, a composer's buffers. */
const MAX_COPIES = 4

/** A copy of what has been drawn so far, for all the fields of a renderer. */
class SceneColor {
  private readonly copies: FramebufferTexture[] = []
  private readonly saved = new SavedRenderState()
  private readonly nothing = new Scene()

  /** Call it in the middle of the drawing. */
  capture(renderer: WebGLRenderer, camera: Camera): Texture {
    const target = renderer.getRenderTarget()
    if (target) size.set(target.width, target.height)
    else renderer.getDrawingBufferSize(size)
    const copy = this.copyLike(target?.texture ?? CANVAS)
    if (!target?.samples) {
      renderer.copyFramebufferToTexture(copy)
      return copy
    }
    // A multisampled target cannot be read until it is resolved, which three does at the end of each drawing.
    this.saved.begin(renderer, camera)
    renderer.render(this.nothing, camera)
    renderer.copyTextureToTexture(target.texture, copy)
    this.saved.end(renderer, camera)
    return copy
  }

  dispose(): void {
    for (const copy of this.copies.splice(0)) copy.dispose()
  }

  private copyLike({
    format,
    type,
    colorSpace,
    internalFormat,
  }: Pick<Texture, keyof typeof CANVAS>): FramebufferTexture {
    const { copies } = this
    for (let i = 0; i < copies.length; i++) {
      const copy = copies[i]
      const fits = copy.image.width === size.x && copy.image.height === size.y
      if (fits && copy.format === format && copy.type === type && copy.colorSpace === colorSpace) return copy
    }
    if (copies.length === MAX_COPIES) copies.shift()!.dispose()
    const copy = Object.assign(new FramebufferTexture(size.x, size.y), {
      format,
      type,
      colorSpace,
      internalFormat,
    })
    copy.minFilter = copy.magFilter = LinearFilter
    copies.push(copy)
    return copy
  }
}

export const shareSceneColor = (renderer: WebGLRenderer): Share<SceneColor> =>
  share(renderer, () => new SceneColor())
