import { Sphere, Vector3, type Box3, type Matrix4 } from 'three'
import type { Backend } from '../../simulation/backend.js'
import { CpuBackend } from '../../simulation/cpu-backend.js'
import type { Field } from '../../simulation/field.js'
import type { Pool } from '../../simulation/pool/pool.js'
import { NewSlots } from './new-slots.js'
import type { Bounds } from './particle-mesh.js'

const point = /* @__PURE__ */ new Vector3()

const EVERYWHERE = 1e30

/** Where a field's particles are, with the room that their look takes. A frame is `begin`, any `include`, and `end`. */
export class FieldBounds implements Bounds {
  readonly sphere = new Sphere()
  /** Of the particles' centres: the least x, y and z, the greatest x, y and z, and the greatest speed. */
  readonly extent = new Float64Array(7)
  /** Units added on every side, in this frame. */
  padding = 0.5
  /** How far from its centre a particle of size 1 can reach. */
  reach = 0.5
  /** Multiplies `reach`, in this frame. */
  scale = 0.5
  /** The most that a play's frame multiplies a length by, in this frame. */
  playScale = 0.5
  /** Seconds of its velocity by which a particle reaches further. */
  streak = 0.5
  /** Whether `streak` is for a particle of size 1, in this frame. */
  streakBySize = false
  private largest = 0.5
  private widened = false
  private readonly newSlots = new NewSlots()

  constructor(private readonly field: Field<Backend>) {}

  get local(): boolean {
    return this.field.config.space === 'local'
  }

  begin(): void {
    this.padding = 0
    this.scale = this.playScale = 1
    this.widened = this.streakBySize = false
  }

  /** Widens `extent` round a box, of which `boxes` has the least x, y and z and the greatest from `at` on. */
  include(boxes: Float64Array, at: number): void {
    const { extent } = this
    this.widened = true
    for (let axis = 0; axis < 3; axis++) {
      extent[axis] = Math.min(extent[axis], boxes[at + axis])
      extent[3 + axis] = Math.max(extent[3 + axis], boxes[at + 3 + axis])
    }
  }

  /** Works out `sphere`. */
  end(pool: Pool): void {
    const { extent, sphere } = this
    const sizes = pool.columns.size
    const fresh = this.newSlots.take(pool)
    let largest = fresh === pool.span ? 0 : this.largest
    for (let index = pool.span - fresh; index < pool.span; index++) {
      const size = sizes[pool.slotAt(index)]
      if (size > largest) largest = size
    }
    this.largest = largest
    const width = extent[3] - extent[0]
    const height = extent[4] - extent[1]
    const depth = extent[5] - extent[2]
    const reach = largest * this.reach * this.scale * this.playScale
    const margin = reach + extent[6] * this.streak * (this.streakBySize ? 2 * reach : 1) + this.padding
    sphere.radius = Math.sqrt(width * width + height * height + depth * depth) / 2 + margin
    sphere.center.x = extent[0] + width / 2
    sphere.center.y = extent[1] + height / 2
    sphere.center.z = extent[2] + depth / 2
    if (!(width >= 0)) sphere.makeEmpty()
    // One particle that has flown to infinity must not make the bounds NaN, and so hide the rest.
    else if (!(sphere.radius < EVERYWHERE)) this.unbound()
  }

  /** For particles that may be anywhere: they are never culled. */
  unbound(): void {
    this.sphere.set(point.setScalar(0), EVERYWHERE)
  }

  getCentres(box: Box3): boolean {
    box.min.fromArray(this.extent as ArrayLike<number>)
    box.max.fromArray(this.extent as ArrayLike<number>, 3)
    return this.sphere.radius < EVERYWHERE
  }

  measure(box: Box3, toMesh: Matrix4): void {
    const { backend } = this.field
    if (!(backend instanceof CpuBackend)) return
    const { pool, drawn } = backend
    const scale = toMesh.getMaxScaleOnAxis()
    const add = (reach: number): void => {
      if (!Number.isFinite(point.applyMatrix4(toMesh).lengthSq() + reach)) return
      box.expandByPoint(point.subScalar(scale * reach)).expandByPoint(point.addScalar(2 * scale * reach))
    }
    pool.forEach((slot) => {
      if (!pool.lives(slot)) return
      const state = drawn.present(slot)
      const speed = point.fromArray(state, 3).length()
      point.fromArray(state)
      const reach = drawn.size * this.reach * this.scale
      add(reach + speed * this.streak * (this.streakBySize ? 2 * reach : 1))
    })
    const { extent } = this
    for (let corner = 0; this.widened && pool.held > 0 && corner < 8; corner++) {
      point.set(extent[corner & 1 ? 3 : 0], extent[corner & 2 ? 4 : 1], extent[corner & 4 ? 5 : 2])
      add(0)
    }
  }
}
