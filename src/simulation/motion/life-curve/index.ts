import { random } from '../../../math/random.js'
import { blendChannel } from '../../../values/between.js'
import type { CurveValue } from '../../../values/curves.js'
import { ENDLESS_AGE, segmentTable } from '../../../values/segments.js'
import type { Pool } from '../../pool/pool.js'
import type { StepSpan } from '../force.js'

/** The random channel of the blend of the `overLife` of the force at this place in `forces`. */
export const forceBlend = (index: number): number => blendChannel('forces', index)

/**
 * A curve over life, as a pass sees it in each particle's step. Its mean is exact, so that what it multiplies adds up
 * to the same at any frame rate.
 */
export class LifeCurve {
  /** The pass's `table`. The two spare numbers of its first row are the halves of the random channel. */
  readonly table: Float32Array
  /** What `measure` found: the mean over the step, and the value at its end. */
  mean = 0.5
  last = 0.5

  /** `channel` is that of its blend. */
  constructor(
    curve: CurveValue | null | undefined,
    private readonly channel: number,
  ) {
    this.table = segmentTable([[curve, 1]])
    this.table.set([channel >>> 16, channel & 0xffff], 2)
  }

  /** For the span's `i`th particle, which is in `slot`. */
  measure(span: StepSpan, i: number, pool: Pool, slot: number): void {
    const { table } = this
    const dt = span.dt[i]
    const mortal = pool.columns.lifetime[slot] < Infinity
    const lifetime = mortal ? pool.columns.lifetime[slot] : 1
    const age = mortal ? span.age[i] - dt / 2 : ENDLESS_AGE
    const blend = random(span.key[i], this.channel)
    let sum = 0
    for (let row = 0; row < table.length; row += 8) {
      const from = table[row] * lifetime - age
      const to = table[row + 1] * lifetime - age
      if (from >= dt) break
      if (to <= 0) continue
      const first = table[row + 4] + (table[row + 6] - table[row + 4]) * blend
      const slope = (table[row + 5] + (table[row + 7] - table[row + 5]) * blend - first) / (to - from)
      const length = Math.min(to, dt) - Math.max(from, 0)
      this.last = first + slope * (Math.min(to, dt) - from)
      sum += length * (this.last - (slope * length) / 2)
    }
    this.mean = sum / dt
  }
}
