import { live } from '../../../values/live.js'
import { tagged } from '../../../values/structure.js'
import { type ForceSpan } from '../../../simulation/motion/force.js'
import { defineForce } from '../../define.js'
import { overLifeEntries } from '../entries.js'

/** The user's function. */
export const customForce = defineForce(
  'customForce',
  tagged('custom', {
    /** Called on each span of particles, as the built-in forces are; it adds to `ax`, `ay` and `az`. */
    apply: live<(span: ForceSpan) => void>('a function', (value) => typeof value === 'function'),
    ...overLifeEntries,
  }),
  {
    create: ({ apply }) => ({
      apply(span) {
        const { count, ax, ay, az } = span
        try {
          apply(span)
        } finally {
          // One division by zero in the user's function must not lose the particle for good.
          for (let i = 0; i < count; i++) {
            if (!(Math.abs(ax[i]) + Math.abs(ay[i]) + Math.abs(az[i]) < 1e24)) ax[i] = ay[i] = az[i] = 0
          }
        }
      },
    }),
  },
)
