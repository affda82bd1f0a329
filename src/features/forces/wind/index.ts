import * as v from 'valibot'
import { number, vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../define.js'
import { dampingOverLifeEntries } from '../entries.js'

/** F = k (w − v) */
export const wind = defineForce(
  'wind',
  tagged('wind', {
    /** w, in units a second. Default `[1, 0, 0]`. */
    velocity: v.optional(vector(), [1, 0, 0]),
    /** k, in mass a second. Default 1. */
    coefficient: v.optional(number({ min: 0 }), 1),
    /** The largest share by which the wind swells and drops over time. Default 0. */
    gust: v.optional(number({ min: 0, max: 100 }), 0),
    ...dampingOverLifeEntries,
  }),
  {
    create: ({ velocity, coefficient, gust }) => ({
      steady: gust === 0,
      addTo(law) {
        // Three waves with no common period: within ±1, and 0 on average.
        const swell =
          0.5 * Math.sin(0.83 * law.time) + 0.3 * Math.sin(2.11 * law.time) + 0.2 * Math.sin(4.57 * law.time)
        for (let axis = 0; axis < 3; axis++)
          law.force[axis] += coefficient * (1 + gust * swell) * velocity[axis]
        law.drag += coefficient
      },
    }),
  },
)
