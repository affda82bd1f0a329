import { Matrix4, Plane, Raycaster, Vector2, Vector3, type Camera, type Object3D } from 'three'

const TOP_LEFT = /* @__PURE__ */ new Vector2(-1, 1)
const gamePlane = /* @__PURE__ */ new Plane(/* @__PURE__ */ new Vector3(0, 0, 1))
const raycaster = /* @__PURE__ */ new Raycaster()
const toLocal = /* @__PURE__ */ new Matrix4()
const hit = /* @__PURE__ */ new Vector3()
const scroll = { x: 0.5, y: 0.5 }

/**
 * The game pixel at the top left of a camera's view, in a reused object.
 * If the ray through that corner misses the game plane, the x and y of its origin are used.
 */
export function scrollOf(camera: Camera, object: Object3D): { x: number; y: number } {
  raycaster.setFromCamera(TOP_LEFT, camera)
  const ray = raycaster.ray.applyMatrix4(toLocal.copy(object.matrixWorld).invert())
  const { x, y } = ray.intersectPlane(gamePlane, hit) ?? ray.origin
  scroll.x = x || 0
  scroll.y = -y || 0
  return scroll
}
