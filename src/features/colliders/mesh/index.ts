import { live } from '../../../values/live.js'
import { tagged } from '../../../values/structure.js'
import type { Surface } from '../../../simulation/motion/collider.js'
import { defineCollider, responseEntries } from '../define.js'

/** Opaque, so that the sweep's protocol stays out of the public types. It is a `() => Surface`. */
export interface MeshColliderSurface {
  readonly __brand: 'MeshColliderSurface'
}

export const sealSurface = (create: () => Surface): MeshColliderSurface =>
  create as unknown as MeshColliderSurface

/** What `meshCollider(object)` returns. The sweep comes with it, which keeps its library out of the main entry. */
export const meshCollision = defineCollider(
  'meshCollision',
  tagged('mesh', {
    /** Set by `meshCollider`. */
    surface: live<MeshColliderSurface>(
      'made by meshCollider(object)',
      (value) => typeof value === 'function',
    ),
    ...responseEntries,
  }),
  {
    create: ({ surface }) => (surface as unknown as () => Surface)(),
  },
)
