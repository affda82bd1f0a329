import { Quaternion, Vector3, type Object3D } from 'three'

const axis = /* @__PURE__ */ new Vector3()
const bend = /* @__PURE__ */ new Vector3()
const path = /* @__PURE__ */ new Vector3()
const turn = /* @__PURE__ */ new Quaternion()

/**
 * Flies `distance` along the object's −z while it turns steadily by `rotation` (axis × radians, in its own frame).
 * That path is a helix, taken in closed form, so one long frame ends exactly where many short ones do:
 * Δx = distance · (f + (1 − cos θ)/θ · n×f + (1 − sin θ/θ) · n×(n×f)).
 */
export function fly(object: Object3D, rotation: Vector3, distance: number): void {
  const angle = rotation.length()
  path.set(0, 0, -1)
  if (angle > 0) {
    axis.copy(rotation).divideScalar(angle)
    bend.crossVectors(axis, path)
    path.addScaledVector(bend, (1 - Math.cos(angle)) / angle)
    path.addScaledVector(bend.crossVectors(axis, bend), 1 - Math.sin(angle) / angle)
  }
  object.position.addScaledVector(path.applyQuaternion(object.quaternion), distance)
  if (angle > 0) object.quaternion.multiply(turn.setFromAxisAngle(axis, angle)).normalize()
}
