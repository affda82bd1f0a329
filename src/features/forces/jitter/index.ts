import * as v from 'valibot'
import { keyOf, random } from '../../../math/random.js'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../../simulation/motion/force.js'

/** Kicks a second of a particle's age. They belong to the age, not the frame, so any frame rate gives one walk. */
export const JITTER_RATE = 30
/** Scales a kick that is uniform in ±0.5 so that a second of them has a variance of 1. */
export const JITTER_GAIN = Math.sqrt(12 * JITTER_RATE)

/** A random walk of the velocity. */
export const jitter = defineForce(
  tagged('jitter', {
    /** How far each part of the velocity typically strays in a second, in units a second. Default 1. */
    strength: v.optional(number({ min: 0 }), 1),
  }),
  ({ strength }) => ({
    apply({ count, dt, age, key, ax, ay, az }) {
      for (let i = 0; i < count; i++) {
        const from = (age[i] - dt[i] / 2) * JITTER_RATE
        const to = from + dt[i] * JITTER_RATE
        for (let kick = Math.floor(from); kick < to && kick < from + 8; kick++) {
          const share = (Math.min(to, kick + 1) - Math.max(from, kick)) / (to - from)
          const gain = share > 0 ? strength * JITTER_GAIN * share : 0
          const bits = keyOf(key[i], kick)
          ax[i] += gain * (random(bits, 0) - 0.5)
          ay[i] += gain * (random(bits, 1) - 0.5)
          az[i] += gain * (random(bits, 2) - 0.5)
        }
      }
    },
  }),
)
