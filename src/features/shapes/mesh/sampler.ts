import { Triangle, Vector3, type BufferGeometry, type Matrix4, type Mesh } from 'three'
import { MeshSurfaceSampler } from 'three/examples/jsm/math/MeshSurfaceSampler.js'
import { random, SHAPE } from '../../../math/random.js'
import { isMarked } from '../../../values/leaf.js'
import { unwrap, type ObjectOrRef } from '../../../values/live.js'
import type { Sampler, ShapePoint } from '../../../simulation/birth/shape.js'

/** three's running totals of face area, built once for each geometry. */
const areaTotals = new WeakMap<BufferGeometry, Float32Array>()
const face = new Triangle()
const corners = [face.a, face.b, face.c]
const normal = new Vector3()

export class MeshSampler implements Sampler {
  ready = false
  matrixWorld?: Matrix4
  mesh?: Mesh
  private geometry?: BufferGeometry
  totals: Float32Array = new Float32Array()
  /** Vertices as skinning and morphs place them this frame; NaN until one is asked for. */
  private posed = new Float32Array()

  constructor(private readonly target: ObjectOrRef<Mesh>) {
    this.refresh()
  }

  refresh(): boolean {
    const mesh = unwrap(this.target)
    const geometry = mesh?.geometry?.attributes.position?.count ? mesh.geometry : undefined
    const replaced = geometry !== this.geometry
    this.mesh = mesh
    this.geometry = geometry
    this.ready = !!geometry
    if (!mesh || !geometry) return replaced
    if (replaced) {
      if (!areaTotals.has(geometry))
        areaTotals.set(geometry, new MeshSurfaceSampler(mesh).build().distribution!)
      this.totals = areaTotals.get(geometry)!
      this.posed = new Float32Array(3 * geometry.attributes.position.count)
    }
    const skinned = isMarked(mesh, 'isSkinnedMesh')
    this.matrixWorld = mesh.parent ? mesh.matrixWorld : undefined
    mesh.updateWorldMatrix(true, false)
    // The bones may be anywhere under the mesh's parent, and three poses them only when it draws.
    if (skinned) (mesh.parent ?? mesh).updateMatrixWorld(true)
    const moved = replaced || skinned || !!mesh.morphTargetInfluences
    if (moved) this.posed.fill(NaN)
    return moved
  }

  sample(point: ShapePoint): void {
    const { totals, posed } = this
    const area = random(point.key, SHAPE) * totals[totals.length - 1]
    let chosen = 0
    for (let last = totals.length - 1; chosen < last;) {
      const middle = (chosen + last) >> 1
      if (totals[middle] > area) last = middle
      else chosen = middle + 1
    }
    for (let i = 0; i < 3; i++) {
      const vertex = this.geometry!.index?.getX(3 * chosen + i) ?? 3 * chosen + i
      if (Number.isNaN(posed[3 * vertex]))
        this.mesh!.getVertexPosition(vertex, corners[i]).toArray(posed, 3 * vertex)
      corners[i].fromArray(posed, 3 * vertex)
    }
    const { a, b, c } = face
    const fromA = Math.sqrt(random(point.key, SHAPE + 1))
    const toC = fromA * random(point.key, SHAPE + 2)
    point.x = a.x + (b.x - a.x) * fromA + (c.x - b.x) * toC
    point.y = a.y + (b.y - a.y) * fromA + (c.y - b.y) * toC
    point.z = a.z + (b.z - a.z) * fromA + (c.z - b.z) * toC
    face.getNormal(normal)
    point.dx = normal.x
    point.dy = normal.y
    point.dz = normal.z
  }
}
