import { Vector4, type Camera, type WebGLRenderer, type WebGLRenderTarget } from 'three'

/** Where a camera is drawing. The renderer forgets the viewport of an `ArrayCamera`'s view when its target changes. */
export const viewportOf = (renderer: WebGLRenderer, camera: Camera, target: Vector4): Vector4 =>
  camera.viewport ? target.copy(camera.viewport) : renderer.getCurrentViewport(target)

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
  private cameraAutoUpdate = false

  /** `camera` is the one that is drawing. */
  begin(renderer: WebGLRenderer, camera: Camera): void {
    const { info, shadowMap, xr } = renderer
    viewportOf(renderer, camera, this.viewport)
    // A headset's eye has no parent, so three would work its matrix out again without the rig that carries it.
    this.cameraAutoUpdate = camera.matrixWorldAutoUpdate
    camera.matrixWorldAutoUpdate = false
    this.target = renderer.getRenderTarget()
    this.face = renderer.getActiveCubeFace()
    this.level = renderer.getActiveMipmapLevel()
    this.autoClear = renderer.autoClear
    this.autoReset = info.autoReset
    this.autoUpdate = shadowMap.autoUpdate
    this.xrEnabled = xr.enabled
    renderer.autoClear = info.autoReset = shadowMap.autoUpdate = xr.enabled = false
  }

  end(renderer: WebGLRenderer, camera: Camera): void {
    camera.matrixWorldAutoUpdate = this.cameraAutoUpdate
    renderer.autoClear = this.autoClear
    renderer.info.autoReset = this.autoReset
    renderer.shadowMap.autoUpdate = this.autoUpdate
    renderer.xr.enabled = this.xrEnabled
    renderer.setRenderTarget(this.target, this.face, this.level)
    renderer.state.viewport(this.viewport)
  }
}
