import * as v from 'valibot'
import { number } from '../../../values/numbers.js'
import { placeEntries } from '../../../values/place.js'
import { tagged } from '../../../values/structure.js'
import { defineCollider, responseEntries } from '../define.js'

/** A solid ball. */
export const sphereCollider = defineCollider(
  'sphereCollider',
  tagged('sphere', {
    ...placeEntries,
    /** In units. Default 1. */
    radius: v.optional(number({ min: 0 }), 1),
    ...responseEntries,
  }),
  {
    create: ({ position, radius: own }) => ({
      sweep(path) {
        const { dx, dy, dz } = path
        const radius = own + path.radius
        let x = path.x - position[0]
        let y = path.y - position[1]
        let z = path.z - position[2]
        const outside = x * x + y * y + z * z - radius * radius
        let fraction = 0
        if (outside >= 0) {
          const approach = -(x * dx + y * dy + z * dz)
          const discriminant = approach * approach - (dx * dx + dy * dy + dz * dz) * outside
          if (approach <= 0 || discriminant <= 0) return false
          fraction = outside / (approach + Math.sqrt(discriminant))
        }
        if (fraction > 1 || fraction >= path.fraction) return false
        x += fraction * dx
        y += fraction * dy
        z += fraction * dz
        const distance = Math.sqrt(x * x + y * y + z * z)
        path.fraction = fraction
        path.depth = outside < 0 ? radius - distance : 0
        path.nx = distance > 0 ? x / distance : 0
        path.ny = distance > 0 ? y / distance : 1
        path.nz = distance > 0 ? z / distance : 0
        return true
      },
    }),
  },
)
