import { Matrix4, Triangle, type BufferGeometry, type Mesh, type Object3D } from 'three'
import { isMarked } from '../../../values/leaf.js'

interface Areas {
  geometry: BufferGeometry
  matrix: Matrix4
  totals: Float32Array
}

/** By the geometry, or for a group's part by its mesh. */
const measured = new WeakMap<object, Areas>()
const toRoot = new Matrix4()
const triangle = new Triangle()

/** One mesh of a shape: all of it, or a part of a group. */
export class MeshPart {
  readonly geometry: BufferGeometry
  /** To the frame of the whole shape. */
  readonly matrix = new Matrix4()
  /** Running totals of its faces' areas in that frame, as it stood when it first had any. */
  totals: Float32Array = new Float32Array()
  /** Whether `matrix` turns it inside out. */
  mirrored = false
  /** Vertices as skinning, morphs and `matrix` place them this frame; NaN until one is asked for. */
  private readonly placed: Float32Array

  constructor(
    readonly mesh: Mesh,
    private readonly root: Object3D,
  ) {
    this.geometry = mesh.geometry
    this.placed = new Float32Array(3 * this.geometry.attributes.position.count)
  }

  get skinned(): boolean {
    return isMarked(this.mesh, 'isSkinnedMesh')
  }

  get posed(): boolean {
    return this.skinned || !!this.mesh.morphTargetInfluences
  }

  get area(): number {
    return this.totals[this.totals.length - 1] || 0
  }

  /** Returns whether it has moved within the shape. */
  refresh(): boolean {
    toRoot.identity()
    // From the local matrices, since a group at a scale of 0 has no inverse.
    for (let object: Object3D = this.mesh; object !== this.root; object = object.parent!) {
      if (object.matrixAutoUpdate) object.updateMatrix()
      toRoot.premultiply(object.matrix)
    }
    const moved = this.totals.length === 0 || !toRoot.equals(this.matrix)
    if (moved) {
      this.mirrored = this.matrix.copy(toRoot).determinant() < 0
      if (this.area === 0) this.totals = this.measure()
    }
    if (moved || this.posed) this.placed.fill(NaN)
    return moved || this.posed
  }

  vertexOf(face: number, corner: number): number {
    return this.geometry.index?.getX(3 * face + corner) ?? 3 * face + corner
  }

  /** Puts a face, as it now stands, in `out`. */
  readFace(face: number, out: Triangle): void {
    const { placed } = this
    for (let i = 0; i < 3; i++) {
      const vertex = this.vertexOf(face, i)
      const corner = i === 0 ? out.a : i === 1 ? out.b : out.c
      if (Number.isNaN(placed[3 * vertex]))
        this.mesh
          .getVertexPosition(vertex, corner)
          .applyMatrix4(this.matrix)
          .toArray(placed, 3 * vertex)
      corner.fromArray(placed, 3 * vertex)
    }
  }

  private measure(): Float32Array {
    const { mesh, geometry, matrix } = this
    const key = mesh === this.root ? geometry : mesh
    const known = measured.get(key)
    if (known?.geometry === geometry && known.matrix.equals(matrix)) return known.totals
    const { position } = geometry.attributes
    const totals = new Float32Array(Math.floor((geometry.index ?? position).count / 3))
    const corners = [triangle.a, triangle.b, triangle.c]
    for (let face = 0, sum = 0; face < totals.length; face++) {
      for (let i = 0; i < 3; i++)
        corners[i].fromBufferAttribute(position, this.vertexOf(face, i)).applyMatrix4(matrix)
      totals[face] = sum += Math.fround(triangle.getArea()) || 0
    }
    measured.set(key, { geometry, matrix: matrix.clone(), totals })
    return totals
  }
}
