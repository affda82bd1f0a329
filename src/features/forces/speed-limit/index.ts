import * as v from 'valibot'
import { lag } from '../../../simulation/motion/drag-integral/index.js'
import { forceBlend, LifeCurve } from '../../../simulation/motion/life-curve/index.js'
import { curve } from '../../../values/curves.js'
import { number } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineForce } from '../../define.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

/** A soft limit: the excess over `speed` decays as e^(−coefficient · t), whatever the mass. */
export const speedLimit = defineForce(
  'speedLimit',
  tagged('speedLimit', {
    /** Units a second. Default 1. */
    speed: v.optional(number({ min: 0 }), 1),
    /** How fast the excess decays, in s⁻¹. Default 10. */
    coefficient: v.optional(number({ min: 0 }), 10),
    /** A curve that multiplies `speed`. Default: none. */
    overLife: v.optional(curve()),
  }),
  {
    requires: [simd],
    needs: {},
    create({ speed, coefficient, overLife }) {
      const limits = new LifeCurve(overLife, forceBlend(-1))
      return {
        table: limits.table,
        damps: true,
        late: true,
        // Above the limit it is a wind of that speed, which blows the way that the particle is going.
        apply(span, pool, slots) {
          const { count, vx, vy, vz, ax, ay, az, decay } = span
          for (let i = 0; i < count; i++) {
            limits.measure(span, i, pool, slots[i])
            const limit = speed * limits.mean
            const dt = span.dt[i]
            const reach = dt / (1 + decay[i] * dt * lag(decay[i] * dt))
            const dx = (ax[i] - decay[i] * vx[i]) * reach
            const dy = (ay[i] - decay[i] * vy[i]) * reach
            const dz = (az[i] - decay[i] * vz[i]) * reach
            const before = Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i] + vz[i] * vz[i])
            const after = Math.sqrt((vx[i] + dx) ** 2 + (vy[i] + dy) ** 2 + (vz[i] + dz) ** 2)
            const excess = Math.max(before, after) - limit
            if (!(excess > 0)) continue
            // Only for the share of the step that it would spend above the limit.
            const rate = coefficient * Math.min(1, excess / Math.abs(after - before))
            const late = lag(rate * dt)
            const x = vx[i] + late * dx
            const y = vy[i] + late * dy
            const z = vz[i] + late * dz
            const pull = (rate * limit) / Math.max(Math.sqrt(x * x + y * y + z * z), 1e-9)
            ax[i] += pull * x
            ay[i] += pull * y
            az[i] += pull * z
            decay[i] += rate
          }
        },
        simd: {
          binary,
          uniforms(out) {
            out[0] = speed
            out[1] = coefficient
          },
        },
      }
    },
  },
)
