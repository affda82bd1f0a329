import { Matrix3, Matrix4, Ray, Vector3, type Box3, type Mesh, type Triangle } from 'three'
import type { Path } from '../simulation/motion/collider.js'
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
}
const point = new Vector3()

// A shapecast, since the tree's own raycasts allocate a result for each hit.
const probes = {
  intersectsBounds({ min, max }: Box3): boolean {
    const { end } = search
    const { origin } = search.ray
    return (
      Math.max(origin.x, end.x) >= min.x &&
      Math.min(origin.x, end.x) <= max.x &&
      Math.max(origin.y, end.y) >= min.y &&
      Math.min(origin.y, end.y) <= max.y &&
      Math.max(origin.z, end.z) >= min.z &&
      Math.min(origin.z, end.z) <= max.z
    )
  },
  intersectsTriangle(triangle: Triangle): boolean {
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
  private readonly normalToSpace = new Matrix3()

  constructor(readonly mesh: Mesh) {}

  /** Returns whether it has changed shape, or moved in the config's space. */
  place(toWorld: Matrix4): boolean {
    inverse.copy(this.mesh.matrixWorld).invert().multiply(toWorld)
    const tree = treeOf(this.mesh.geometry)
    const moved = tree !== this.tree || !inverse.equals(this.toMesh)
    this.tree = tree
    this.normalToSpace.setFromMatrix4(this.toMesh.copy(inverse)).transpose()
    return moved
  }

  sweep(path: Path): boolean {
    const { ray, end, normal } = search
    ray.origin.set(path.x, path.y, path.z).applyMatrix4(this.toMesh)
    end.set(path.x + path.dx, path.y + path.dy, path.z + path.dz).applyMatrix4(this.toMesh)
    search.length = ray.direction.subVectors(end, ray.origin).length()
    if (!(search.length > 0)) return false
    ray.direction.divideScalar(search.length)
    search.free = search.length * Math.min(1, path.fraction)
    search.hit = false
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
