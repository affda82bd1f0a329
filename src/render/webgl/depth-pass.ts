import type { Camera, Material, Mesh, Object3D, Scene, WebGLRenderer, WebGLRenderTarget } from 'three'

const hidden: Material[] = []
let solids = 0
let layers: Camera['layers']
let isSolid: (material: Material) => boolean

function sortMaterial(material: Material): void {
  if (!material.visible) return
  if (isSolid(material)) return void solids++
  material.visible = false
  hidden.push(material)
}

function sortObject(object: Object3D): void {
  const { material } = object as Partial<Mesh>
  if (!material || !object.layers.test(layers)) return
  if (Array.isArray(material)) material.forEach(sortMaterial)
  else sortMaterial(material)
}

/**
 * Draws the depth of the materials that `occludes` picks into `target`, on a `SavedRenderState` from a render of that scene, and
 * says whether there were any. Objects keep their own materials, so skinning, displacement and cut-outs all count.
 */
export function drawSceneDepth(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  target: WebGLRenderTarget,
  occludes: (material: Material) => boolean,
): boolean {
  const { background, matrixWorldAutoUpdate } = scene
  const { color, depth } = renderer.state.buffers
  const first = hidden.length
  solids = 0
  layers = camera.layers
  isSolid = occludes
  scene.traverseVisible(sortObject)
  try {
    renderer.setRenderTarget(target)
    depth.setMask(true)
    renderer.clearDepth()
    if (solids === 0) return false
    scene.background = null
    scene.matrixWorldAutoUpdate = false
    color.setMask(false)
    color.setLocked(true)
    renderer.render(scene, camera)
    return true
  } finally {
    color.setLocked(false)
    color.setMask(true)
    scene.background = background
    scene.matrixWorldAutoUpdate = matrixWorldAutoUpdate
    while (hidden.length > first) hidden.pop()!.visible = true
  }
}
