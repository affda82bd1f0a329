import type { Matrix4, Mesh, Object3D } from 'three'
import type { Path, Surface } from '../colliders/collider.js'
import { isMarked } from '../values/leaf.js'
import { unwrap, type ObjectOrRef } from '../values/live.js'
import { MeshPart } from './mesh-part.js'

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

  private readonly collect = (object: Object3D): void => {
    const mesh = object as Mesh
    // Instanced meshes are left out, which leaves out the kit's own fields too.
    if (
      !isMarked(mesh, 'isMesh') ||
      isMarked(mesh, 'isInstancedMesh') ||
      !mesh.geometry.attributes.position?.count
    )
      return
    const part = this.parts[this.found]
    if (part?.mesh !== mesh || part.geometry !== mesh.geometry) this.parts[this.found] = new MeshPart(mesh)
    this.found++
  }
}
