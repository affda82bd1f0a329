import type { Object3D } from 'three'
import { sealSurface, type MeshColliderSurface } from '../features/colliders/mesh/index.js'
import type { ParticleConfig } from '../features/config.js'
import { ParticleConfigError, show } from '../values/error.js'
import { isMarked } from '../values/leaf.js'
import { isRef, type ObjectOrRef } from '../values/live.js'
import { MeshSurface } from './mesh-surface.js'

type MeshColliderConfig = Extract<NonNullable<ParticleConfig['colliders']>[number], { type: 'mesh' }>

/** One for each object, so that a call on each render makes an equal config. */
const surfaces = new WeakMap<object, MeshColliderSurface>()

/**
 * A collider of all the meshes in an object, or in what a ref will hold. It follows their transforms and
 * vertices, not their skinning or morphs, and both sides of each triangle are solid. An `InstancedMesh`, a
 * `BatchedMesh` and a mesh with an `InstancedBufferGeometry` are left out.
 */
export function meshCollider(
  object: ObjectOrRef<Object3D>,
  options: Omit<MeshColliderConfig, 'type' | 'surface'> = {},
): MeshColliderConfig {
  if (!isRef(object) && !isMarked(object, 'isObject3D')) {
    throw new ParticleConfigError('meshCollider', `${show(object)} is not an Object3D or a ref to one`)
  }
  if (!surfaces.has(object))
    surfaces.set(
      object,
      sealSurface(() => new MeshSurface(object)),
    )
  return { ...options, type: 'mesh', surface: surfaces.get(object)! }
}
