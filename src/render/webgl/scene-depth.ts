import {
  DepthTexture,
  FloatType,
  RedFormat,
  WebGLRenderTarget,
  type Camera,
  type Material,
  type Mesh,
  type Object3D,
  type Scene,
  type Vector4,
  type WebGLRenderer,
} from 'three'
import { createShares, type Share } from '../look/share.js'

const shareDepth = /* @__PURE__ */ createShares<unknown, SceneDepth>()

/** The scene's depth as the camera that is drawing sees it. One pass serves all the fields of that drawing. */
class SceneDepth {
  readonly texture = new DepthTexture(1, 1, FloatType)
  private readonly target = new WebGLRenderTarget(1, 1, { depthTexture: this.texture, format: RedFormat })
  private readonly hidden: Material[] = []
  private frame = -1
  private camera?: Camera

  /** Call it in the middle of the drawing, as a mirror does. The picture starts at the texture's corner. */
  capture(renderer: WebGLRenderer, scene: Scene, camera: Camera, { width, height }: Vector4): void {
    const { info, shadowMap, xr, state, autoClear } = renderer
    if (info.render.frame === this.frame && camera === this.camera) return
    const { target, hidden } = this
    const { autoReset } = info
    const { autoUpdate } = shadowMap
    const { enabled } = xr
    const previous = renderer.getRenderTarget()
    const face = renderer.getActiveCubeFace()
    const level = renderer.getActiveMipmapLevel()
    // It only grows, so that views of several sizes do not make it anew in turn.
    target.setSize(Math.max(width, target.width), Math.max(height, target.height))
    target.viewport.set(0, 0, width, height)
    // The scene's own materials are used, since they alone know its cut-outs and moved vertices.
    scene.traverseVisible(this.hide)
    info.autoReset = shadowMap.autoUpdate = xr.enabled = renderer.autoClear = false
    try {
      renderer.setRenderTarget(target)
      state.buffers.depth.setMask(true)
      renderer.clear(false, true, false)
      renderer.render(scene, camera)
    } finally {
      while (hidden.length > 0) hidden.pop()!.visible = true
      info.autoReset = autoReset
      shadowMap.autoUpdate = autoUpdate
      xr.enabled = enabled
      renderer.autoClear = autoClear
      renderer.setRenderTarget(previous, face, level)
      if (camera.viewport) state.viewport(camera.viewport)
    }
    this.frame = info.render.frame
    this.camera = camera
  }

  dispose(): void {
    this.target.dispose()
  }

  private readonly hide = (object: Object3D): void => {
    const material = (object as Mesh).material as Material | undefined
    if (!material?.visible || material.depthWrite) return
    material.visible = false
    this.hidden.push(material)
  }
}

export type SceneDepthShare = Share<SceneDepth>

export const shareSceneDepth = (renderer: WebGLRenderer): SceneDepthShare =>
  shareDepth(renderer, () => new SceneDepth())
