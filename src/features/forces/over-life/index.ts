import type { KindConfig, ResolvedConfig } from '../../../config/schema.js'
import { LinearLaw, type Force } from '../../../simulation/motion/force.js'
import { forceBlend, LifeCurve } from '../../../simulation/motion/life-curve/index.js'
import { passesOf, type ActiveForce, type Pass } from '../../../simulation/motion/physics.js'
import type { CurveValue } from '../../../values/curves.js'
import { limitsOf } from '../../../values/segments.js'
import type { Feature } from '../../define.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

/** The config of the two passes that go round a force. The first has no `lawAt`. */
export interface Weighing {
  /** The force's linear part at a time of the field. */
  lawAt?(time: number): LinearLaw
}

const feature = 'forceOverLife'

const curveOf = (force: KindConfig): CurveValue | null | undefined =>
  (force as { overLife?: CurveValue | null }).overLife

/** Keeps the sum of the forces so far, so that the next pass can tell what one force has added. */
const hold: Pass = {
  feature,
  config: {} satisfies Weighing,
  apply({ count, held, ax, ay, az }) {
    for (let i = 0; i < count; i++) {
      held[0][i] = ax[i]
      held[1][i] = ay[i]
      held[2][i] = az[i]
    }
  },
  simd: { binary, uniforms: (out) => void (out[7] = 0) },
}

/** Multiplies what a force has added since `hold` by the curve, and adds as much of its linear part. */
function weigh({ addTo }: Force, curve: LifeCurve): Pass {
  const law = new LinearLaw()
  const { acceleration, force } = law
  const sum = (): LinearLaw => {
    acceleration.fill(0)
    force.fill(0)
    law.drag = 0
    addTo?.(law)
    return law
  }
  return {
    feature,
    config: { lawAt: (time) => ((law.time = time), sum()) } satisfies Weighing,
    table: curve.table,
    damps: sum().drag > 0,
    apply(span, pool, slots) {
      const { count, held, mass, decay } = span
      law.time = span.time
      sum()
      for (let i = 0; i < count; i++) {
        curve.measure(span, i, pool, slots[i])
        for (let axis = 0; axis < 3; axis++) {
          const a = axis === 0 ? span.ax : axis === 1 ? span.ay : span.az
          a[i] =
            held[axis][i] + curve.mean * (a[i] - held[axis][i] + acceleration[axis] + force[axis] / mass[i])
        }
        decay[i] += (Math.max(0, curve.mean) * law.drag) / mass[i]
      }
    },
    simd: {
      binary,
      uniforms(out, step) {
        law.time = step.time
        out.set(sum().acceleration)
        out.set(force, 3)
        out[6] = law.drag
        out[7] = 1
      },
    },
  }
}

function refineForce(force: ActiveForce, index: number): ActiveForce {
  const overLife = curveOf(force.config)
  // One that has a table applies the curve itself.
  if (!overLife || force.table) return force
  return {
    ...force,
    addTo: undefined,
    steady: false,
    stiffness: (force.stiffness ?? 0) * limitsOf([overLife, 1])[1],
    passes: [hold, ...passesOf(force), weigh(force, new LifeCurve(overLife, forceBlend(index)))],
  }
}

/** The `overLife` of forces. */
export const forceOverLife: Feature = {
  name: feature,
  requires: [simd],
  refineForce,
  warnings: ({ forces, lifetime }: ResolvedConfig) =>
    forces.map(
      (force, i) =>
        lifetime[0] === Infinity &&
        !!curveOf(force) &&
        `forces[${i}].overLife is not applied, since lifetime is Infinity`,
    ),
}
