import * as v from 'valibot'
import {
  CURL_QUANTUM,
  CURL_SAMPLES_PER_SWIRL,
  CURL_SIZE,
  curlVolume,
  packedCurlVolume,
} from './curl-volume.js'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../define.js'
import { overLifeEntries } from '../entries.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

/** How the volume slides through space, in samples for each unit of `speed` × time; askew, so it never repeats. */
export const TURBULENCE_DRIFT = [2.9, -6.7, 3.3]

/** Perlin curl noise: it stirs, but neither gathers particles nor thins them out. */
export const turbulence = defineForce(
  'turbulence',
  tagged('turbulence', {
    /** The typical acceleration, in units a second squared. Default 1. */
    strength: v.optional(number(), 1),
    /** The width of a swirl, in units. Default 1. */
    scale: v.optional(number({ min: 1e-6 }), 1),
    /** How fast the pattern changes, in swirls a second. Default 0.5. */
    speed: v.optional(number(), 0.5),
    ...overLifeEntries,
  }),
  {
    requires: [simd],
    create: ({ strength, scale, speed }) => ({
      apply(span) {
        const { count, x, y, z, ax, ay, az } = span
        const volume = curlVolume()
        const mask = CURL_SIZE - 1
        const frequency = CURL_SAMPLES_PER_SWIRL / scale
        const shiftX = (TURBULENCE_DRIFT[0] * speed * span.time) % CURL_SIZE
        const shiftY = (TURBULENCE_DRIFT[1] * speed * span.time) % CURL_SIZE
        const shiftZ = (TURBULENCE_DRIFT[2] * speed * span.time) % CURL_SIZE
        for (let i = 0; i < count; i++) {
          const px = x[i] * frequency + shiftX
          const py = y[i] * frequency + shiftY
          const pz = z[i] * frequency + shiftZ
          const cellX = Math.floor(px)
          const cellY = Math.floor(py)
          const cellZ = Math.floor(pz)
          const fx = px - cellX
          const fy = py - cellY
          const fz = pz - cellZ
          const left = 4 * (cellX & mask)
          const right = 4 * ((cellX + 1) & mask)
          let sumX = 0
          let sumY = 0
          let sumZ = 0
          for (let edge = 0; edge < 4; edge++) {
            const row =
              4 * CURL_SIZE * (((cellY + (edge & 1)) & mask) + CURL_SIZE * ((cellZ + (edge >> 1)) & mask))
            const weight = (edge & 1 ? fy : 1 - fy) * (edge >> 1 ? fz : 1 - fz)
            const far = weight * fx
            const near = weight - far
            sumX += near * volume[row + left] + far * volume[row + right]
            sumY += near * volume[row + left + 1] + far * volume[row + right + 1]
            sumZ += near * volume[row + left + 2] + far * volume[row + right + 2]
          }
          ax[i] += strength * sumX
          ay[i] += strength * sumY
          az[i] += strength * sumZ
        }
      },
      simd: {
        binary,
        table: packedCurlVolume,
        uniforms(out, { time }) {
          for (let axis = 0; axis < 3; axis++) out[axis] = (TURBULENCE_DRIFT[axis] * speed * time) % CURL_SIZE
          out[3] = CURL_SAMPLES_PER_SWIRL / scale
          out[4] = strength * CURL_QUANTUM
        },
      },
    }),
  },
)
