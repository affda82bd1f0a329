import { Vector4, type WebGLRenderer, type WebGLRenderTarget } from 'three'

/** Lets a renderer draw into other targets in the middle of a drawing, as a mirror does, and then go on with it. */
export class SavedRenderState {
  private readonly viewport = new Vector4()
  private target: WebGLRenderTarget | null = null
  private face = 0
  private level = 0
  private autoClear = false
  private autoReset = false
  private autoUpdate = false
  private xrEnabled = false

  begin(renderer: WebGLRenderer): void {
    const { info, shadowMap, xr } = renderer
    renderer.getCurrentViewport(this.viewport)
    this.target = renderer.getRenderTarget()
    this.face = renderer.getActiveCubeFace()
    this.level = renderer.getActiveMipmapLevel()
    this.autoClear = renderer.autoClear
    this.autoReset = info.autoReset
    this.autoUpdate = shadowMap.autoUpdate
    this.xrEnabled = xr.enabled
    renderer.autoClear = info.autoReset = shadowMap.autoUpdate = xr.enabled = false
  }

  /** `viewport` is that of an `ArrayCamera`'s view, which the renderer does not keep. */
  end(renderer: WebGLRenderer, viewport = this.viewport): void {
    renderer.autoClear = this.autoClear
    renderer.info.autoReset = this.autoReset
    renderer.shadowMap.autoUpdate = this.autoUpdate
    renderer.xr.enabled = this.xrEnabled
    renderer.setRenderTarget(this.target, this.face, this.level)
    renderer.state.viewport(viewport)
  }
}
