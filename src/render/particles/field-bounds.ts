import { Sphere, Vector3, type Box3, type Matrix4 } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import type { Field } from '../../simulation/field.js'
import { presentState } from '../../simulation/motion/particle-state.js'
import { SIZE, STRIDE } from '../../simulation/pool/layout.js'
import { peakOf } from '../look/curve-texture.js'
import { Arrivals } from './arrivals.js'
import type { Bounds } from './particle-mesh.js'

const state = /* @__PURE__ */ new Float64Array(6)
const point = /* @__PURE__ */ new Vector3()

/** Where a field's particles are, with the room that their look takes. */
export class FieldBounds implements Bounds {
  readonly sphere = new Sphere()
  /** Of the particles' centres, as `packStream` writes it. Fill it in before `update`. */
  readonly extent = new Float64Array(7)
  /** How far from its centre a particle of size 1 can reach. */
  private reach = 0.5
  /** Seconds of its velocity by which a particle reaches further. */
  private streak = 0.5
  private largest = 0.5
  private readonly arrivals = new Arrivals()

  constructor(private readonly field: Field) {}

  get local(): boolean {
    return this.field.config.space === 'local'
  }

  /** `radius` is that of the user's geometry, if there is one. */
  configure(config: ResolvedConfig, aspect: number, radius?: number): void {
    const { trail, anchor } = config
    const [x, y] = anchor.map((share) => 0.5 + Math.abs(share - 0.5))
    const ribbon = trail ? (trail.width * peakOf(trail.widthOverLength)) / 2 : 0
    this.reach = peakOf(config.sizeOverLife) * Math.max(radius ?? Math.hypot(x, y / aspect), ribbon)
    this.streak = config.stretch * (radius ?? y)
  }

  update(): void {
    const { extent, sphere } = this
    const { pool, trail } = this.field
    const record = pool.record.floats
    const fresh = this.arrivals.take(pool)
    let largest = this.arrivals.restarted || fresh === pool.span ? 0 : this.largest
    for (let index = pool.span - fresh; index < pool.span; index++) {
      const size = record[pool.slotAt(index) * STRIDE + SIZE]
      if (size > largest) largest = size
    }
    this.largest = largest
    const width = extent[3] - extent[0]
    const height = extent[4] - extent[1]
    const depth = extent[5] - extent[2]
    // A young trail's end is traced back along the velocity, by one sample at most.
    const margin = largest * this.reach + extent[6] * (this.streak + (trail?.interval ?? 0))
    sphere.radius = Math.sqrt(width * width + height * height + depth * depth) / 2 + margin
    sphere.center.x = extent[0] + width / 2
    sphere.center.y = extent[1] + height / 2
    sphere.center.z = extent[2] + depth / 2
    if (!(width >= 0)) sphere.makeEmpty()
    // A particle that has flown to infinity takes neither the rest nor the bounds with it.
    else if (!(sphere.radius < 1e30)) sphere.set(point.setScalar(0), 1e30)
  }

  measure(box: Box3, toMesh: Matrix4): void {
    const { pool, closedForm, trail } = this.field
    const scale = toMesh.getMaxScaleOnAxis()
    const add = (reach: number): void => {
      if (!Number.isFinite(point.applyMatrix4(toMesh).lengthSq() + reach)) return
      box.expandByPoint(point.subScalar(scale * reach)).expandByPoint(point.addScalar(2 * scale * reach))
    }
    pool.forEach((slot) => {
      if (!pool.lives(slot)) return
      presentState(pool, slot, closedForm, state)
      const speed = point.fromArray(state, 3).length()
      point.fromArray(state)
      add(pool.record.floats[slot * STRIDE + SIZE] * this.reach + speed * this.streak)
    })
    const { extent } = this
    for (let corner = 0; trail && pool.held > 0 && corner < 8; corner++) {
      point.set(extent[corner & 1 ? 3 : 0], extent[corner & 2 ? 4 : 1], extent[corner & 4 ? 5 : 2])
      add(0)
    }
  }
}
