import { Matrix3, Matrix4, Ray, Vector3, type Box3, type Mesh, Triangle } from 'three'
import type { Path } from '../simulation/motion/collider.js'
import { sweepBall } from './ball-sweep.js'
import { treeOf, type Tree } from './tree.js'

const inverse = new Matrix4()

/** The path in the mesh's own frame, and the nearest hit on it so far. */
const search = {
  ray: new Ray(),
  end: new Vector3(),
  normal: new Vector3(),
  length: 0.5,
  free: 0.5,
  hit: false,
  /** For a particle with a radius: its path, the mesh's place in that space, and the radius in the mesh's frame. */
  ball: undefined as Path | undefined,
  toSpace: new Matrix4(),
  margin: 0.5,
}
const point = new Vector3()
const placed = new Triangle()

// A shapecast, since the tree's own raycasts allocate a result for each hit.
const probes = {
  intersectsBounds({ min, max }: Box3): boolean {
    const { end, margin } = search
    const { origin } = search.ray
    return (
      Math.max(origin.x, end.x) >= min.x - margin &&
      Math.min(origin.x, end.x) <= max.x + margin &&
      Math.max(origin.y, end.y) >= min.y - margin &&
      Math.min(origin.y, end.y) <= max.y + margin &&
      Math.max(origin.z, end.z) >= min.z - margin &&
      Math.min(origin.z, end.z) <= max.z + margin
    )
  },
  intersectsTriangle(triangle: Triangle): boolean {
    if (search.ball) {
      // In the config's space, where it is round whatever the mesh's scale.
      placed.a.copy(triangle.a).applyMatrix4(search.toSpace)
      placed.b.copy(triangle.b).applyMatrix4(search.toSpace)
      placed.c.copy(triangle.c).applyMatrix4(search.toSpace)
      search.hit = sweepBall(search.ball, placed) || search.hit
      return false
    }
    if (!search.ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, point)) return false
    const distance = point.distanceTo(search.ray.origin)
    if (distance >= search.free) return false
    search.free = distance
    search.hit = true
    triangle.getNormal(search.normal)
    return false
  },
}

/** One mesh of a collider. */
export class MeshPart {
  private tree?: Tree
  private readonly toMesh = new Matrix4()
  private readonly toSpace = new Matrix4()
  /** No length grows by more than this on its way into the mesh's frame. */
  private stretch = 0.5
  private readonly normalToSpace = new Matrix3()

  constructor(readonly mesh: Mesh) {}

  /** Returns whether it has changed shape, or moved in the config's space. */
  place(toWorld: Matrix4): boolean {
    inverse.copy(this.mesh.matrixWorld).invert().multiply(toWorld)
    const tree = treeOf(this.mesh.geometry)
    const moved = tree !== this.tree || !inverse.equals(this.toMesh)
    this.tree = tree
    this.normalToSpace.setFromMatrix4(this.toMesh.copy(inverse)).transpose()
    this.toSpace.copy(inverse).invert()
    this.stretch = Math.sqrt(3) * inverse.getMaxScaleOnAxis()
    return moved
  }

  sweep(path: Path): boolean {
    const { ray, end, normal } = search
    ray.origin.set(path.x, path.y, path.z).applyMatrix4(this.toMesh)
    end.set(path.x + path.dx, path.y + path.dy, path.z + path.dz).applyMatrix4(this.toMesh)
    search.ball = path.radius > 0 ? path : undefined
    search.margin = path.radius * this.stretch
    search.hit = false
    if (search.ball) {
      search.toSpace = this.toSpace
      this.tree!.bvh.shapecast(probes)
      return search.hit
    }
    search.length = ray.direction.subVectors(end, ray.origin).length()
    if (!(search.length > 0)) return false
    ray.direction.divideScalar(search.length)
    search.free = search.length * Math.min(1, path.fraction)
    this.tree!.bvh.shapecast(probes)
    if (!search.hit) return false
    if (normal.dot(ray.direction) > 0) normal.negate()
    normal.applyNormalMatrix(this.normalToSpace)
    path.fraction = search.free / search.length
    path.depth = 0
    path.nx = normal.x
    path.ny = normal.y
    path.nz = normal.z
    return true
  }
}
