import { Matrix4, Plane, Ray, Vector3 } from 'three'
import { unwrap, type Follow } from '../../values/live.js'
import type { Vec3 } from '../../values/numbers.js'

/** What a field needs to know of the camera, in world space. Whoever draws the field keeps it current. */
export class CameraView {
  readonly position = new Vector3()
  readonly forward = new Vector3(0, 0, -1)
  /** Through the pointer; meaningless until `pointed`. */
  readonly ray = new Ray()
  pointed = false
}

/** A `position` that follows something. `rest` is the one that the config gave. */
export interface Follower {
  position: Vec3
  rest: Vec3
  follow: Follow
}

const unmoved = new Matrix4()
const point = new Vector3()
const plane = new Plane()
const vector = new Float64Array(3)

/** The frame in which a field's particles, forces and colliders live. */
export class Space {
  local = false
  toWorld = unmoved
  readonly fromWorld = new Matrix4()
  readonly view = new CameraView()
  /** Whether any emitter's shape has followed something, for which `view` may be needed. */
  shapeFollows = false

  refresh(local: boolean, matrixWorld: Matrix4): void {
    this.toWorld = local ? matrixWorld : unmoved
    if (local || this.local) this.fromWorld.copy(this.toWorld).invert()
    this.local = local
  }

  /** Moves the follower to what it follows. Returns whether that was a move. */
  follow({ position, rest, follow }: Follower): boolean {
    point.fromArray(rest).applyMatrix4(this.toWorld)
    if (follow !== 'pointer') unwrap(follow)?.getWorldPosition(point)
    else if (this.view.pointed)
      this.view.ray.intersectPlane(plane.setFromNormalAndCoplanarPoint(this.view.forward, point), point)
    point.applyMatrix4(this.fromWorld)
    const moved = point.x !== position[0] || point.y !== position[1] || point.z !== position[2]
    if (!moved || !Number.isFinite(point.lengthSq())) return false
    point.toArray(position)
    return true
  }
}

/** Takes the vector at `offset` through a matrix, in place. `weight` is 1 for a point and 0 for a velocity. */
export function transform(
  data: Float32Array | Float64Array,
  offset: number,
  matrix: Matrix4,
  weight: number,
): void {
  const m = matrix.elements
  const x = data[offset]
  const y = data[offset + 1]
  const z = data[offset + 2]
  for (let axis = 0; axis < 3; axis++)
    data[offset + axis] = m[axis] * x + m[4 + axis] * y + m[8 + axis] * z + m[12 + axis] * weight
}

/** The same for a vector whose parts are in three columns. */
export function transformSlot(
  columns: readonly Float32Array[],
  slot: number,
  matrix: Matrix4,
  weight: number,
): void {
  for (let axis = 0; axis < 3; axis++) vector[axis] = columns[axis][slot]
  transform(vector, 0, matrix, weight)
  for (let axis = 0; axis < 3; axis++) columns[axis][slot] = vector[axis]
}
