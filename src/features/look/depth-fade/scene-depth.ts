import {
  DepthTexture,
  FloatType,
  RedFormat,
  WebGLRenderTarget,
  type Camera,
  type Material,
  type Scene,
  type Vector4,
  type WebGLRenderer,
} from 'three'
import { createShares, type Share } from '../../../render/look/share.js'
import { drawSceneDepth } from '../../../render/webgl/depth-pass.js'
import { SavedRenderState } from '../../../render/webgl/saved-render-state.js'

const share = /* @__PURE__ */ createShares<unknown, SceneDepth>()

const writesDepth = (material: Material): boolean => material.depthWrite

/** The scene's depth as the camera that is drawing sees it. One pass serves all the fields of that drawing. */
class SceneDepth {
  readonly texture = new DepthTexture(1, 1, FloatType)
  private readonly target = new WebGLRenderTarget(1, 1, { depthTexture: this.texture, format: RedFormat })
  private readonly saved = new SavedRenderState()
  private frame = -1
  private camera?: Camera
  private capturing = false

  /** Call it in the middle of the drawing, as a mirror does. The picture starts at the texture's corner. */
  capture(renderer: WebGLRenderer, scene: Scene, camera: Camera, { width, height }: Vector4): void {
    const { info } = renderer
    // The scene's callbacks run during the pass, and one may draw soft particles in a picture of its own.
    if (this.capturing || (info.render.frame === this.frame && camera === this.camera)) return
    const { target, saved } = this
    // It only grows, so that views of several sizes do not make it anew in turn.
    target.setSize(Math.max(width, target.width), Math.max(height, target.height))
    target.viewport.set(0, 0, width, height)
    saved.begin(renderer, camera)
    this.capturing = true
    try {
      drawSceneDepth(renderer, scene, camera, target, writesDepth)
    } finally {
      this.capturing = false
      saved.end(renderer, camera)
    }
    this.frame = info.render.frame
    this.camera = camera
  }

  dispose(): void {
    this.target.dispose()
  }
}

export const shareSceneDepth = (renderer: WebGLRenderer): Share<SceneDepth> =>
  share(renderer, () => new SceneDepth())
