import { Box3, Sphere, Vector3, type Camera } from 'three'
import type { ParticleMesh } from './particle-mesh.js'

/** Fields that are drawn as one thing. */
class Cluster {
  /** Round their particles, and round those particles' centres. */
  readonly sphere = new Sphere()
  readonly box = new Box3()
  /** The first of them. */
  mesh?: ParticleMesh
  /** Whether their matrices differ. */
  mixed = false
  /** The next with the same hash. */
  next?: Cluster
}

const sphere = /* @__PURE__ */ new Sphere()
const box = /* @__PURE__ */ new Box3()
const origin = /* @__PURE__ */ new Vector3()
const other = /* @__PURE__ */ new Vector3()
const floats = /* @__PURE__ */ new Float32Array(3)
const bits = /* @__PURE__ */ new Int32Array(floats.buffer)

/** A share of the way to the camera: far more than the rounding of a double, and far less than anything seen. */
const NUDGE = 1e-11

/**
 * three draws transparent objects from the farthest to the nearest, and equally far ones in the order of making. A field
 * counts as being where its particles come nearest to its origin: their centre would wander, and neighbours would swap.
 * An effect's layers share that place, and so do fields that stand together and overlap, so they keep their order.
 */
export class DrawOrder {
  private readonly meshes: (ParticleMesh | undefined)[] = []
  private readonly owners: (object | undefined)[] = []
  private readonly joined: Cluster[] = []
  private readonly clusters: Cluster[] = []
  private buckets: (Cluster | undefined)[] = []
  private count = 0
  private used = 0

  /** Once a frame for each field, once its bounds are known. Those of one `owner` come in a row. */
  add(mesh: ParticleMesh, owner: object): void {
    this.meshes[this.count] = mesh
    this.owners[this.count++] = owner
  }

  /** Gives each the place that three is to sort it by. */
  settle(camera: Camera): void {
    const { meshes, owners, joined, count } = this
    if (this.buckets.length < count) this.buckets = new Array<undefined>(2 * count).fill(undefined)
    for (let i = 0; i < count; i++) {
      const sibling = i > 0 && owners[i] === owners[i - 1] ? joined[i - 1] : undefined
      joined[i] = this.join(meshes[i]!, sibling, i + 1 < count && owners[i] === owners[i + 1])
    }
    for (let i = 0; i < count; i++) {
      const mesh = meshes[i]!
      const { box: shared, mixed, mesh: first } = joined[i]
      origin.setFromMatrixPosition(first!.matrixWorld)
      if (shared.isEmpty() || (!mixed && shared.containsPoint(origin))) {
        mesh.sortAt()
        continue
      }
      origin.clamp(shared.min, shared.max)
      // One place in the frames of two matrices is not quite the same on the way back, so the younger is put nearer.
      if (mixed) origin.lerp(other.setFromMatrixPosition(camera.matrixWorld), NUDGE * (mesh.id - first!.id))
      mesh.sortAt(origin)
    }
    for (let i = 0; i < this.used; i++) this.clusters[i].mesh = undefined
    meshes.fill(undefined)
    owners.fill(undefined)
    this.buckets.fill(undefined)
    this.count = this.used = 0
  }

  private join(mesh: ParticleMesh, sibling: Cluster | undefined, layered: boolean): Cluster {
    mesh.getWorldSphere(sphere)
    mesh.getWorldBox(box)
    origin.setFromMatrixPosition(mesh.matrixWorld).toArray(floats)
    const nearOrigin = !layered && sphere.center.distanceTo(origin) < 2 * sphere.radius
    const hash = Math.imul(Math.imul(bits[0], 31) + bits[1], 31) + bits[2]
    const bucket = (Math.imul(hash ^ (hash >>> 16), 0x7feb352d) >>> 8) % this.buckets.length
    let cluster = sibling ?? (nearOrigin ? this.buckets[bucket] : undefined)
    while (cluster && !sibling) {
      const together = other.setFromMatrixPosition(cluster.mesh!.matrixWorld).equals(origin)
      if (together && cluster.sphere.intersectsSphere(sphere)) break
      cluster = cluster.next
    }
    if (cluster) {
      cluster.sphere.union(sphere)
      cluster.box.union(box)
      cluster.mixed ||= !mesh.matrixWorld.equals(cluster.mesh!.matrixWorld)
      return cluster
    }
    cluster = this.clusters[this.used++] ??= new Cluster()
    cluster.sphere.copy(sphere)
    cluster.box.copy(box)
    cluster.mesh = mesh
    cluster.mixed = false
    cluster.next = this.buckets[bucket]
    if (nearOrigin || layered) this.buckets[bucket] = cluster
    return cluster
  }
}
