import { Triangle, Vector3, type Matrix4, type Mesh, type Object3D } from 'three'
import { random, SHAPE } from '../../../math/random.js'
import { firstAbove } from '../../../math/search.js'
import type { Sampler, ShapePoint } from '../../../simulation/birth/shape.js'
import { isMarked } from '../../../values/leaf.js'
import { unwrap, type ObjectOrRef } from '../../../values/live.js'
import { colorStamp, tintFromMaterial } from './material-color.js'
import { MeshPart } from './part.js'

const face = new Triangle()
const normal = new Vector3()
const weights = new Vector3()
const share = { along: 0.5 }

function hasFaces(object: Object3D): object is Mesh {
  if (!isMarked(object, 'isMesh')) return false
  const { index, attributes } = (object as Mesh).geometry
  return attributes.position?.count > 0 && (index ?? attributes.position).count >= 3
}

export class MeshSampler implements Sampler {
  ready = false
  matrixWorld?: Matrix4
  tints: boolean | number
  readonly cpuOnly?: string
  /** A new list whenever a mesh comes or goes. */
  parts: readonly MeshPart[] = []
  /** Running totals of the parts' areas. */
  totals = new Float64Array()
  /** Whether a part has ever moved within the shape. */
  animated = false
  root?: Object3D
  /** The meshes that this frame's search has found are the first `found` of these. */
  private readonly meshes: Mesh[] = []
  private found = 0
  private stamp = 0.5

  constructor(
    private readonly target: ObjectOrRef<Object3D>,
    colors: boolean,
  ) {
    this.tints = colors && 1
    if (colors) this.cpuOnly = "takes its colors from a mesh's materials"
    this.refresh()
  }

  refresh(): boolean {
    const root = unwrap(this.target)
    const replaced = this.findParts(root)
    const { parts, totals } = this
    this.ready = parts.length > 0
    if (!root || !this.ready) return replaced
    this.matrixWorld = root.parent ? root.matrixWorld : undefined
    root.updateWorldMatrix(true, false)
    let moved = false
    let skinned = false
    let stamp = 0
    for (let i = 0, area = 0; i < parts.length; i++) {
      moved = parts[i].refresh() || moved
      skinned ||= parts[i].skinned
      totals[i] = area += parts[i].area
      if (this.tints) stamp += (i + 1) * colorStamp(parts[i].mesh)
    }
    // The bones may be anywhere under a mesh's parent, and three poses them only when it draws.
    if (skinned) ((root === parts[0].mesh && root.parent) || root).updateMatrixWorld(true)
    if (this.tints && (replaced || stamp !== this.stamp)) this.tints = +this.tints + 1
    this.stamp = stamp
    this.animated ||= moved && !replaced
    return moved || replaced
  }

  sample(point: ShapePoint): void {
    const { parts, totals } = this
    share.along = random(point.key, SHAPE)
    const index = firstAbove(totals, share)
    const part = parts[index]
    if (parts.length > 1)
      share.along = 1 - (totals[index] - share.along * totals[parts.length - 1]) / part.area
    const chosen = firstAbove(part.totals, share)
    part.readFace(chosen, face)
    const { a, b, c } = face
    const fromA = Math.sqrt(random(point.key, SHAPE + 1))
    const toC = fromA * random(point.key, SHAPE + 2)
    point.x = a.x + (b.x - a.x) * fromA + (c.x - b.x) * toC
    point.y = a.y + (b.y - a.y) * fromA + (c.y - b.y) * toC
    point.z = a.z + (b.z - a.z) * fromA + (c.z - b.z) * toC
    face.getNormal(normal)
    if (part.mirrored) normal.negate()
    point.dx = normal.x
    point.dy = normal.y
    point.dz = normal.z
    if (!this.tints) return
    weights.x = 1 - fromA
    weights.y = fromA - toC
    weights.z = toC
    tintFromMaterial(point, part, chosen, weights)
  }

  /** Returns whether they are others than before. */
  private findParts(root?: Object3D): boolean {
    const { meshes, parts } = this
    this.found = 0
    if (root && hasFaces(root)) meshes[this.found++] = root
    else if (root && !isMarked(root, 'isMesh')) this.search(root)
    let same = root === this.root && this.found === parts.length
    for (let i = 0; same && i < parts.length; i++)
      same = parts[i].mesh === meshes[i] && parts[i].geometry === meshes[i].geometry
    if (!same) this.takeParts(root)
    return !same
  }

  private takeParts(root?: Object3D): void {
    this.root = root
    this.meshes.length = this.found
    this.parts = this.meshes.map((mesh) => new MeshPart(mesh, root!))
    this.totals = new Float64Array(this.found)
  }

  /** A field is an `InstancedMesh`, and may well be inside the group that it samples. */
  private search({ children }: Object3D): void {
    for (let i = 0; i < children.length; i++) {
      const child = children[i]
      if (!child.visible || isMarked(child, 'isInstancedMesh')) continue
      if (hasFaces(child)) this.meshes[this.found++] = child
      this.search(child)
    }
  }
}
