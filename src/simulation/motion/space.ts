import { Matrix4, Plane, Vector3, type Camera, type Ray } from 'three'
import { isElement, unwrap, type Follow } from '../../values/live.js'
import type { Vec3 } from '../../values/numbers.js'

/** What a field is seen on. */
export interface Screen {
  readonly camera: Camera
  /** From the camera through the pointer or the centre of an element, if that is anywhere yet. It is reused. */
  rayThrough(target: 'pointer' | Element): Ray | undefined
}

const plane = new Plane()
const forward = new Vector3()
const hit = new Vector3()

/** What a field needs to know of the camera, in world space. */
export class CameraView {
  /** Set by whoever draws the field. */
  screen?: Screen
  private readonly eye = new Vector3()

  get position(): Vector3 {
    return this.screen?.camera.getWorldPosition(this.eye) ?? this.eye
  }

  /** Moves a point from its place of rest to what it follows. Returns whether that is anywhere. */
  locate(follow: Follow, point: Vector3): boolean {
    const target = follow === 'pointer' ? follow : unwrap(follow)
    if (!target) return false
    if (target !== 'pointer' && !isElement(target)) target.getWorldPosition(hit)
    else {
      const ray = this.screen?.rayThrough(target)
      if (!ray) return false
      plane.setFromNormalAndCoplanarPoint(this.screen!.camera.getWorldDirection(forward), point)
      if (!ray.intersectPlane(plane, hit)) return false
    }
    if (!Number.isFinite(hit.lengthSq())) return false
    point.copy(hit)
    return true
  }
}

/** A `position` that follows something. `rest` is the one that the config gave. */
export interface Follower {
  position: Vec3
  rest: Vec3
  follow: Follow
}

const unmoved = new Matrix4()
const point = new Vector3()
const vector = new Float64Array(3)

/** The frame in which a field's particles, forces and colliders live. */
export class Space {
  local = false
  toWorld = unmoved
  readonly fromWorld = new Matrix4()

  constructor(readonly view = new CameraView()) {}

  refresh(local: boolean, matrixWorld: Matrix4): void {
    this.toWorld = local ? matrixWorld : unmoved
    if (local || this.local) this.fromWorld.copy(this.toWorld).invert()
    this.local = local
  }

  /** Moves the follower to what it follows. Returns whether that was a move. */
  follow({ position, rest, follow }: Follower): boolean {
    point.fromArray(rest).applyMatrix4(this.toWorld)
    this.view.locate(follow, point)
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
