import { lag } from '../../../simulation/motion/drag-integral/index.js'
import { forceBlend, LifeCurve } from '../../../simulation/motion/life-curve/index.js'
import { passesOf, type ActiveForce, type Pass } from '../../../simulation/motion/physics.js'
import type { CurveValue } from '../../../values/curves.js'
import type { Feature } from '../../define.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

const feature = 'quadraticDrag'

/**
 * Over a step it is the linear drag of the mean speed, which takes exactly what the distance flown should. That drag
 * and that speed depend on each other: the trapezoid rule gives a first guess, and one step of Newton's method the rest.
 */
function createPass(quadratic: number, curve: LifeCurve): Pass {
  return {
    feature,
    config: { quadratic },
    table: curve.table,
    damps: true,
    late: true,
    apply(span, pool, slots) {
      const { count, vx, vy, vz, ax, ay, az, mass, decay } = span
      for (let i = 0; i < count; i++) {
        curve.measure(span, i, pool, slots[i])
        const dt = span.dt[i]
        const gain = (quadratic * Math.max(0, curve.mean) * dt) / mass[i]
        const squared = vx[i] * vx[i] + vy[i] * vy[i] + vz[i] * vz[i]
        const along = 2 * dt * (vx[i] * ax[i] + vy[i] * ay[i] + vz[i] * az[i])
        const gained = dt * dt * (ax[i] * ax[i] + ay[i] * ay[i] + az[i] * az[i])
        const base = 1 + (decay[i] * dt) / 2
        const rough = 2 * gain * Math.sqrt(Math.max(0, squared + along / 2 + gained / 4))
        const guess = rough / (base + Math.sqrt(base * base + rough))
        const z = guess + decay[i] * dt
        const late = lag(z)
        const kept = 1 / (1 + z * late)
        const found = gain * kept * Math.sqrt(Math.max(0, squared + late * (along + late * gained)))
        decay[i] += (guess + (found - guess) / (1 + found * late * kept)) / dt
      }
    },
    simd: { binary, uniforms: (out) => void (out[0] = quadratic) },
  }
}

/** The `quadratic` part of a `drag`. */
export const quadraticDrag: Feature = {
  name: feature,
  requires: [simd],
  refineForce(force, index): ActiveForce {
    const { quadratic, overLife } = force.config as { quadratic?: number; overLife?: CurveValue | null }
    if (!quadratic) return force
    const pass = createPass(quadratic, new LifeCurve(overLife, forceBlend(index)))
    return { ...force, steady: false, passes: [...passesOf(force), pass] }
  },
}
