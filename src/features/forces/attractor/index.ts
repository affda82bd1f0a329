import * as v from 'valibot'
import { endlessNumber, number } from '../../../values/numbers.js'
import { placeEntries } from '../../../values/place.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../define.js'
import { overLifeEntries } from '../entries.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

/** softening². The floor keeps a particle that sits on the attractor finite. */
export const softenedCore = (softening: number): number => Math.max(softening * softening, 1e-8)

/** a = strength / d², softened as strength · d / (d² + softening²)^1.5 */
export const attractor = defineForce(
  'attractor',
  tagged('attractor', {
    ...placeEntries,
    /** The acceleration at a distance of 1; negative repels. Default 1. */
    strength: v.optional(number(), 1),
    /** The distance within which the pull stops growing, in units. Default 0.02. */
    softening: v.optional(number({ min: 0 }), 0.02),
    /** No pull beyond this distance, in units. Default `Infinity`. */
    radius: v.optional(endlessNumber({ min: 0 }), Infinity),
    ...overLifeEntries,
  }),
  {
    requires: [simd],
    create: ({ position, strength, softening, radius }) => {
      const core = softenedCore(softening)
      return {
        apply({ count, x, y, z, ax, ay, az }) {
          for (let i = 0; i < count; i++) {
            const dx = position[0] - x[i]
            const dy = position[1] - y[i]
            const dz = position[2] - z[i]
            const squared = dx * dx + dy * dy + dz * dz
            if (squared > radius * radius) continue
            const pull = strength / ((squared + core) * Math.sqrt(squared + core))
            ax[i] += pull * dx
            ay[i] += pull * dy
            az[i] += pull * dz
          }
        },
        simd: {
          binary,
          uniforms(out) {
            out.set(position)
            out[3] = strength
            out[4] = core
            out[5] = radius * radius
          },
        },
      }
    },
  },
)
