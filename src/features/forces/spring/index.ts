import * as v from 'valibot'
import { placeEntries } from '../../../values/place.js'
import { number, vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { HOME } from '../../../simulation/pool/attributes.js'
import { refuse } from '../../../values/error.js'
import { defineForce } from '../../define.js'
import { dampingOverLifeEntries } from '../entries.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

/** The largest total stiffness over mass that sub-steps can hold, in s⁻². */
const MAX_STIFFNESS = 1_000_000

/** F = k (d − rest) − damping · v */
export const spring = defineForce(
  'spring',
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
    ...dampingOverLifeEntries,
  }),
  {
    requires: [simd],
    check(own, path, { forces, mass: [lightest] }) {
      const soFar = forces.slice(0, forces.indexOf(own) + 1)
      const total = soFar.reduce((sum, force) => sum + ((force as { stiffness?: number }).stiffness ?? 0), 0)
      const most = MAX_STIFFNESS * lightest
      if (total > most)
        refuse(
          `${path}.stiffness`,
          own.stiffness,
          `is too stiff; springs may total ${most} at a mass of ${lightest}`,
        )
    },
    create: ({ position, stiffness, restLength, damping }) => ({
      stiffness,
      attributes: position ? [] : HOME,
      addTo(law) {
        law.drag += damping
      },
      apply({ count, x, y, z, mass, ax, ay, az }, { columns: { homeX, homeY, homeZ } }, slots) {
        for (let i = 0; i < count; i++) {
          const dx = (position ? position[0] : homeX![slots[i]]) - x[i]
          const dy = (position ? position[1] : homeY![slots[i]]) - y[i]
          const dz = (position ? position[2] : homeZ![slots[i]]) - z[i]
          const slack =
            restLength > 0 ? restLength / Math.max(Math.sqrt(dx * dx + dy * dy + dz * dz), 1e-9) : 0
          const pull = (stiffness * (1 - slack)) / mass[i]
          ax[i] += pull * dx
          ay[i] += pull * dy
          az[i] += pull * dz
        }
      },
      simd: {
        binary,
        uniforms(out) {
          if (position) out.set(position)
          out[3] = stiffness
          out[4] = restLength
          out[5] = position ? 0 : 1
        },
      },
    }),
  },
)
