import * as v from 'valibot'
import { vector } from '../../../values/numbers.js'
import { placeEntries } from '../../../values/place.js'
import { tagged } from '../../../values/structure.js'
import { defineCollider, responseEntries } from '../define.js'

/** A solid box along the axes of the config's `space`. */
export const boxCollider = defineCollider(
  'boxCollider',
  tagged('box', {
    ...placeEntries,
    /** Full widths, in units. Default `[1, 1, 1]`. */
    size: v.optional(vector({ min: 0 }), [1, 1, 1]),
    ...responseEntries,
  }),
  {
    create: ({ position, size }) => ({
      sweep(path) {
        let enter = -Infinity
        let leave = Infinity
        let enterAxis = 0
        let enterSide = 0
        let depth = Infinity
        let nearestAxis = 0
        let nearestSide = 0
        for (let axis = 0; axis < 3; axis++) {
          const start = (axis === 0 ? path.x : axis === 1 ? path.y : path.z) - position[axis]
          const move = axis === 0 ? path.dx : axis === 1 ? path.dy : path.dz
          const half = size[axis] / 2 + path.radius
          if (half - Math.abs(start) < depth) {
            depth = half - Math.abs(start)
            nearestAxis = axis
            nearestSide = start < 0 ? -1 : 1
          }
          if (move === 0) {
            if (Math.abs(start) >= half) return false
            continue
          }
          const side = move > 0 ? -1 : 1
          const reached = (side * half - start) / move
          leave = Math.min(leave, (-side * half - start) / move)
          if (reached <= enter) continue
          enter = reached
          enterAxis = axis
          enterSide = side
        }
        const inside = depth > 0
        if (!inside && (enter < 0 || enter > 1 || enter > leave)) return false
        if ((inside ? 0 : enter) >= path.fraction) return false
        const axis = inside ? nearestAxis : enterAxis
        const side = inside ? nearestSide : enterSide
        path.fraction = inside ? 0 : enter
        path.depth = inside ? depth : 0
        path.nx = axis === 0 ? side : 0
        path.ny = axis === 1 ? side : 0
        path.nz = axis === 2 ? side : 0
        return true
      },
    }),
  },
)
