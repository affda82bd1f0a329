import type { Matrix4, Mesh, Object3D } from 'three'
import type { Path, Surface } from '../simulation/motion/collider.js'
import { isMarked } from '../values/leaf.js'
import { unwrap, type ObjectOrRef } from '../values/live.js'
import { MeshPart } from './mesh-part.js'

/** Instances and batches are left out, since their geometry is only a template. So are the kit's own fields. */
function isPlainMesh(object: Object3D): object is Mesh {
  if (!isMarked(object, 'isMesh') || isMarked(object, 'isInstancedMesh') || isMarked(object, 'isBatchedMesh'))
    return false
  const { geometry } = object as Mesh
  return !isMarked(geometry, 'isInstancedBufferGeometry') && geometry.attributes.position?.count > 0
}

/** The meshes that an object holds in each frame. */
export class MeshSurface implements Surface {
  private readonly parts: MeshPart[] = []
  private found = 0
  private changed = false

  constructor(private readonly object: ObjectOrRef<Object3D>) {}

  refresh(toWorld: Matrix4): boolean {
    const { parts } = this
    const object = unwrap(this.object)
    this.found = 0
    this.changed = false
    object?.updateWorldMatrix(true, true)
    object?.traverse(this.collect)
    if (parts.length !== this.found) this.changed = true
    parts.length = this.found
    for (let i = 0; i < parts.length; i++) this.changed = parts[i].place(toWorld) || this.changed
    return this.changed
  }

  sweep(path: Path): boolean {
    let hit = false
    for (let i = 0; i < this.parts.length; i++) hit = this.parts[i].sweep(path) || hit
    return hit
  }

  private readonly collect = (mesh: Object3D): void => {
    if (!isPlainMesh(mesh)) return
    if (this.parts[this.found]?.mesh !== mesh) this.parts[this.found] = new MeshPart(mesh)
    this.found++
  }
}
