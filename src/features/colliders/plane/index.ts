import * as v from 'valibot'
import { direction, normalized } from '../../../values/numbers.js'
import { placeEntries } from '../../../values/place.js'
import { tagged } from '../../../values/structure.js'
import { defineCollider, responseEntries } from '../define.js'

/** Everything behind an endless plane; by default the floor, y = 0. */
export const planeCollider = defineCollider(
  'planeCollider',
  tagged('plane', {
    ...placeEntries,
    /** Points to the free side. Default `[0, 1, 0]`. */
    normal: v.optional(direction(), [0, 1, 0]),
    ...responseEntries,
  }),
  {
    create: ({ position, normal }) => {
      const [nx, ny, nz] = normalized(normal)
      return {
        planeNormal: [nx, ny, nz],
        sweep(path) {
          const height =
            (path.x - position[0]) * nx +
            (path.y - position[1]) * ny +
            (path.z - position[2]) * nz -
            path.radius
          const fall = -(path.dx * nx + path.dy * ny + path.dz * nz)
          if (height >= 0 && height >= fall) return false
          const fraction = height > 0 ? height / fall : 0
          if (fraction >= path.fraction) return false
          path.fraction = fraction
          path.depth = Math.max(0, -height)
          path.nx = nx
          path.ny = ny
          path.nz = nz
          return true
        },
      }
    },
  },
)
