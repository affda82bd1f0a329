import * as v from 'valibot'
import { direction, normalized, number } from '../../../values/numbers.js'
import { placeEntries } from '../../../values/place.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../define.js'
import { overLifeEntries } from '../entries.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

/** Within this distance of the axis the swirl eases to nothing, since it has no direction there. */
export const VORTEX_CORE = 0.05

/** A swirl round an axis, anticlockwise seen from its tip. */
export const vortex = defineForce(
  'vortex',
  tagged('vortex', {
    ...placeEntries,
    /** Default `[0, 1, 0]`. */
    axis: v.optional(direction(), [0, 1, 0]),
    /** Acceleration round the axis, in units a second squared. Default 1. */
    strength: v.optional(number(), 1),
    /** Acceleration toward the axis, which keeps the swirl from flying apart. Default 0. */
    pull: v.optional(number(), 0),
    ...overLifeEntries,
  }),
  {
    requires: [simd],
    create: ({ position, axis, strength, pull }) => {
      const [nx, ny, nz] = normalized(axis)
      const numbers = [nx, ny, nz, strength, pull, VORTEX_CORE]
      return {
        apply({ count, x, y, z, ax, ay, az }) {
          for (let i = 0; i < count; i++) {
            const along = (x[i] - position[0]) * nx + (y[i] - position[1]) * ny + (z[i] - position[2]) * nz
            const dx = x[i] - position[0] - along * nx
            const dy = y[i] - position[1] - along * ny
            const dz = z[i] - position[2] - along * nz
            const distance = Math.max(Math.sqrt(dx * dx + dy * dy + dz * dz), VORTEX_CORE)
            ax[i] += (strength * (ny * dz - nz * dy) - pull * dx) / distance
            ay[i] += (strength * (nz * dx - nx * dz) - pull * dy) / distance
            az[i] += (strength * (nx * dy - ny * dx) - pull * dz) / distance
          }
        },
        simd: {
          binary,
          uniforms(out) {
            out.set(position)
            out.set(numbers, 3)
          },
        },
      }
    },
  },
)
