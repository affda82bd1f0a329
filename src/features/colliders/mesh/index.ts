import { live } from '../../../values/live.js'
import { tagged } from '../../../values/structure.js'
import { defineCollider, responseEntries, type Surface } from '../../../simulation/motion/collider.js'

/** Opaque, so that the sweep's protocol stays out of the public types. It is a `() => Surface`. */
export interface MeshColliderSurface {
  readonly __brand: 'MeshColliderSurface'
}

export const sealSurface = (create: () => Surface): MeshColliderSurface =>
  create as unknown as MeshColliderSurface

/** What `meshCollider(object)` returns. The sweep comes with it, which keeps its library out of the main entry. */
export const mesh = defineCollider(
  tagged('mesh', {
    /** Set by `meshCollider`. */
    surface: live<MeshColliderSurface>(
      'made by meshCollider(object)',
      (value) => typeof value === 'function',
    ),
    ...responseEntries,
  }),
  ({ surface }) => (surface as unknown as () => Surface)(),
)
