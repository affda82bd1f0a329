import type { Object3D } from 'three'

export function isWithin(object: Object3D | null, ancestor: Object3D): boolean {
  while (object && object !== ancestor) object = object.parent
  return !!object
}

/** Whether it, or something above it, is invisible. What hides `other` too does not count. */
export function isHiddenApartFrom(object: Object3D | null, other: Object3D): boolean {
  while (object?.visible) object = object.parent
  return !!object && !isWithin(other, object)
}
