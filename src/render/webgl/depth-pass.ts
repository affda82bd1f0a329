import type { Camera, Material, Mesh, Object3D, Scene, WebGLRenderer, WebGLRenderTarget } from 'three'
import { blockColor, clearDepth } from '../three-internals.js'

/** Hides, for one pass, the materials that do not occlude. */
class MaterialFilter {
  occluders = 0
  private readonly hidden: Material[] = []
  private camera?: Camera
  private occludes?: (material: Material) => boolean

  hide(scene: Scene, camera: Camera, occludes: (material: Material) => boolean): void {
    this.occluders = 0
    this.camera = camera
    this.occludes = occludes
    scene.traverseVisible(this.visitObject)
  }

  restore(): void {
    while (this.hidden.length > 0) this.hidden.pop()!.visible = true
    this.camera = undefined
  }

  private readonly visitObject = (object: Object3D): void => {
    const { material } = object as Partial<Mesh>
    if (!material || !object.layers.test(this.camera!.layers)) return
    if (Array.isArray(material)) material.forEach(this.visitMaterial)
    else this.visitMaterial(material)
  }

  private readonly visitMaterial = (material: Material): void => {
    if (!material.visible) return
    if (this.occludes!(material)) return void this.occluders++
    material.visible = false
    this.hidden.push(material)
  }
}

/** A pass takes one for itself, since the scene's callbacks run during it and may start another pass. */
const idle: MaterialFilter[] = []

/**
 * Draws the depth of the materials that `occludes` picks into `target`, and says whether there were any. Call it within
 * a `SavedRenderState`. Objects keep their own materials, so skinning, displacement and cut-outs all count.
 */
export function drawSceneDepth(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  target: WebGLRenderTarget,
  occludes: (material: Material) => boolean,
): boolean {
  const { background, matrixWorldAutoUpdate } = scene
  const filter = idle.pop() ?? new MaterialFilter()
  try {
    filter.hide(scene, camera, occludes)
    renderer.setRenderTarget(target)
    clearDepth(renderer)
    if (filter.occluders === 0) return false
    scene.background = null
    scene.matrixWorldAutoUpdate = false
    blockColor(renderer, true)
    renderer.render(scene, camera)
    return true
  } finally {
    filter.restore()
    idle.push(filter)
    scene.background = background
    scene.matrixWorldAutoUpdate = matrixWorldAutoUpdate
    blockColor(renderer, false)
  }
}
