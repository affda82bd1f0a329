import type { Object3D } from 'three'
import type { Surface } from '../colliders/collider.js'
import type { ColliderConfig } from '../colliders/table.js'
import { ParticleConfigError, show } from '../values/error.js'
import { isMarked } from '../values/leaf.js'
import { isRef, type ObjectOrRef } from '../values/live.js'
import { MeshSurface } from './mesh-surface.js'

type MeshColliderConfig = Extract<ColliderConfig, { type: 'mesh' }>

/** One for each object, so that a call on each render makes an equal config. */
const surfaces = new WeakMap<object, () => Surface>()

/**
 * A collider of all the meshes in an object, or in what a ref will hold. It follows their transforms, not their
 * skinning or morphs, and both sides of each triangle are solid.
 */
export function meshCollider(
  object: ObjectOrRef<Object3D>,
  options: Omit<MeshColliderConfig, 'type' | 'surface'> = {},
): MeshColliderConfig {
  if (!isRef(object) && !isMarked(object, 'isObject3D')) {
    throw new ParticleConfigError('meshCollider', `${show(object)} is not an Object3D or a ref to one`)
  }
  if (!surfaces.has(object)) surfaces.set(object, () => new MeshSurface(object))
  return { ...options, type: 'mesh', surface: surfaces.get(object)! }
}
