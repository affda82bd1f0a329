import type { BufferGeometry } from 'three'
import { MeshBVH } from 'three-mesh-bvh'

/** A geometry's tree, and what it was fitted to. It is replaced whenever that changes. */
export interface Tree {
  readonly bvh: MeshBVH
  readonly position: BufferGeometry['attributes'][string]
  readonly version: number
  readonly index: BufferGeometry['index']
}

const trees = new WeakMap<BufferGeometry, Tree>()

/** Built once for each geometry, refitted when its vertices move, and built again when they are replaced. */
export function treeOf(geometry: BufferGeometry): Tree {
  const { index } = geometry
  const { position } = geometry.attributes
  const { version } = 'data' in position ? position.data : position
  const known = trees.get(geometry)
  const reusable = known?.position === position && known.index === index
  if (reusable && known.version === version) return known
  if (reusable) known.bvh.refit()
  // Indirect, so that the user's index is neither reordered nor created.
  const bvh = reusable ? known.bvh : new MeshBVH(geometry, { indirect: true, setBoundingBox: false })
  const tree = { bvh, position, version, index }
  trees.set(geometry, tree)
  return tree
}
