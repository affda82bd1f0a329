import { Matrix4, Vector3 } from 'three'
import type { Space } from '../../../simulation/motion/space.js'
import type { Vec3 } from '../../../values/numbers.js'

/** An axis narrower than this does not wrap. */
const THINNEST = 1e-6

const vector = /* @__PURE__ */ new Vector3()

/** The box that particles wrap in, in the config's space. */
export class WrapBox {
  /** From the unit cube, and back. */
  readonly matrix = new Matrix4()
  readonly inverse = new Matrix4()
  /** 1 for each axis that wraps. */
  readonly axes = [0, 0, 0]

  /** `pose` is the emitter's. With `onCamera` the box is centred on the camera instead. */
  place(size: Vec3, pose: Float64Array, space: Space, onCamera: boolean): void {
    const { matrix, inverse, axes } = this
    for (let axis = 0; axis < 3; axis++) axes[axis] = size[axis] >= THINNEST ? 1 : 0
    matrix.fromArray(pose).scale(vector.fromArray(size).clampScalar(THINNEST, Infinity))
    if (onCamera) matrix.setPosition(vector.copy(space.view.position).applyMatrix4(space.fromWorld))
    // A NaN from the camera or the scene graph must move nothing.
    if (!Number.isFinite(matrix.determinant())) matrix.makeScale(0, 0, 0)
    inverse.copy(matrix).invert()
  }
}
