import { BufferGeometry, type Material, type Mesh, type Object3D } from 'three'

const NOTHING = /* @__PURE__ */ new BufferGeometry()

/**
 * drei's `Clone` gives a plain mesh the geometry and the material of the one that it copies, which would draw a part of
 * the original again. Call this before each draw of a material that only `original` may show; it returns whether this
 * draw is the original's, and otherwise sees that it and all later ones draw nothing.
 */
export function admit(object: Object3D, original: Object3D): boolean {
  const mesh = object as Mesh
  const { drawRange } = mesh.geometry
  // A negative count draws nothing, and keeps the number for the original.
  if (drawRange.count > 0 !== (object === original)) drawRange.count *= -1
  if (object !== original) mesh.geometry = NOTHING
  return object === original
}

/** For `clone`: a copy of a material whose uniforms belong to one mesh has nothing to show. */
export function blank<Of extends Material>(material: Of): Of {
  material.visible = false
  return material
}
