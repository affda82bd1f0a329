import { BufferGeometry } from 'three'
import { MeshBVH } from 'three-mesh-bvh'

/** A geometry's tree, and what it was fitted to. It is replaced whenever that changes. */
export interface Tree {
  readonly bvh: MeshBVH
  readonly position: BufferGeometry['attributes'][string]
  readonly version: number
  readonly index: BufferGeometry['index']
  readonly indexVersion?: number
}

const trees = new WeakMap<BufferGeometry, Tree>()

/** A tree orders the index that it is built on. So does anyone else's, such as drei's `<Bvh>`, and unannounced. */
function withOwnIndex({ attributes, index, drawRange, groups }: BufferGeometry): BufferGeometry {
  const own = new BufferGeometry()
    .setAttribute('position', attributes.position)
    .setIndex(index?.clone() ?? null)
  return Object.assign(own, { drawRange, groups })
}

/** Built once for each geometry, refitted when its vertices move, and built again when they or its index are replaced. */
export function treeOf(geometry: BufferGeometry): Tree {
  const { index } = geometry
  const { position } = geometry.attributes
  const { version } = 'data' in position ? position.data : position
  const known = trees.get(geometry)
  const reusable =
    known?.position === position && known.index === index && known.indexVersion === index?.version
  if (reusable && known.version === version) return known
  if (reusable) known.bvh.refit()
  const bvh = reusable ? known.bvh : new MeshBVH(withOwnIndex(geometry), { setBoundingBox: false })
  const tree = { bvh, position, version, index, indexVersion: index?.version }
  trees.set(geometry, tree)
  return tree
}
