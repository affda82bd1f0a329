import * as v from 'valibot'
import { placeEntries } from '../../../values/place.js'
import { number, vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../../simulation/motion/force.js'

/** F = k (d − rest) − damping · v */
export const spring = defineForce(
  tagged('spring', {
    ...placeEntries,
    /** What it pulls toward, in the config's `space`. Default: each particle's home in the shape. */
    position: v.optional(vector()),
    /** k, in mass a second squared; at most 1,000,000 times the least `mass`. Default 10. */
    stiffness: v.optional(number({ min: 0 }), 10),
    /** In units. Default 0. */
    restLength: v.optional(number({ min: 0 }), 0),
    /** In mass a second; 2√(k m) settles fastest. Default 0. */
    damping: v.optional(number({ min: 0 }), 0),
  }),
  ({ position, stiffness, restLength, damping }) => ({
    stiffness,
    needsHomes: !position,
    addTo(law) {
      law.drag += damping
    },
    apply({ count, x, y, z, mass, ax, ay, az }, homes) {
      for (let i = 0; i < count; i++) {
        const dx = (position ? position[0] : homes[3 * i]) - x[i]
        const dy = (position ? position[1] : homes[3 * i + 1]) - y[i]
        const dz = (position ? position[2] : homes[3 * i + 2]) - z[i]
        const slack = restLength > 0 ? restLength / Math.max(Math.sqrt(dx * dx + dy * dy + dz * dz), 1e-9) : 0
        const pull = (stiffness * (1 - slack)) / mass[i]
        ax[i] += pull * dx
        ay[i] += pull * dy
        az[i] += pull * dz
      }
    },
  }),
)
