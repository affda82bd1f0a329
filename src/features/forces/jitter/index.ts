import * as v from 'valibot'
import { keyOf, random } from '../../../math/random.js'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../define.js'
import { overLifeEntries } from '../entries.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

/** Kicks a second of a particle's age. They belong to the age, not the frame, so any frame rate gives one walk. */
export const JITTER_RATE = 30
/** The most that one step takes in. */
export const MAX_KICKS = 8
/** Scales a kick that is uniform in ±0.5 so that a second of them has a variance of 1. */
export const JITTER_GAIN = Math.sqrt(12 * JITTER_RATE)

/** A random walk of the velocity. */
export const jitter = defineForce(
  'jitter',
  tagged('jitter', {
    /** How far each part of the velocity typically strays in a second, in units a second. Default 1. */
    strength: v.optional(number({ min: 0 }), 1),
    ...overLifeEntries,
  }),
  {
    requires: [simd],
    create: ({ strength }) => ({
      apply({ count, dt, age, key, ax, ay, az }) {
        for (let i = 0; i < count; i++) {
          const from = (age[i] - dt[i] / 2) * JITTER_RATE
          const to = from + dt[i] * JITTER_RATE
          for (let kick = Math.floor(from); kick < to && kick < from + MAX_KICKS; kick++) {
            const share = (Math.min(to, kick + 1) - Math.max(from, kick)) / (to - from)
            const gain = share > 0 ? strength * JITTER_GAIN * share : 0
            const bits = keyOf(key[i], kick)
            ax[i] += gain * (random(bits, 0) - 0.5)
            ay[i] += gain * (random(bits, 1) - 0.5)
            az[i] += gain * (random(bits, 2) - 0.5)
          }
        }
      },
      simd: {
        binary,
        uniforms(out) {
          out[0] = strength * JITTER_GAIN
          out[1] = JITTER_RATE
          out[2] = MAX_KICKS
        },
      },
    }),
  },
)
