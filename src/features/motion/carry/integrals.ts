import { random } from '../../../math/random.js'
import { DragIntegral } from '../../../simulation/motion/drag-integral/index.js'
import { ENDLESS_AGE, segmentTable } from '../../../values/segments.js'
import { CHANNEL, CURVES, ORBIT, PACE, VELOCITY } from './constants.js'
import type { CarryLaw } from './law.js'

const ROW = 4 * (1 + CURVES)
const piece = /* @__PURE__ */ new DragIntegral()

/** What the curves add up to over a stretch of one particle's life, exactly. Each is weighted by `speedOverLife`. */
export class CarryIntegrals {
  readonly table: Float32Array
  /** The stretch, and the particle's drag over its mass. */
  age = 0.5
  dt = 0.5
  lifetime = 0.5
  decay = 0.5
  key = 0

  /** The particle flies velocity · reach + acceleration · push. */
  reach = 0.5
  push = 0.5
  /** The integral of each curve, and its value at the end. */
  readonly sums = new Float64Array(CURVES)
  readonly last = new Float64Array(CURVES)
  private readonly first = new Float64Array(CURVES)

  constructor({ curves }: CarryLaw) {
    this.table = segmentTable(curves)
  }

  integrate(): void {
    const { table, dt, decay, sums, first, last } = this
    const mortal = this.lifetime < Infinity
    const lifetime = mortal ? Math.max(this.lifetime, 1e-9) : 1
    const age = mortal ? Math.max(this.age, 0) : ENDLESS_AGE
    sums.fill((this.reach = this.push = 0))
    // The velocity so far is the first times `kept`, and the acceleration times `gained`.
    let kept = 1
    let gained = 0
    for (let row = 0; row < table.length; row += ROW) {
      const from = table[row] * lifetime - age
      const to = table[row + 1] * lifetime - age
      if (to <= 0) continue
      const start = Math.max(from, 0)
      const length = Math.max(0, Math.min(to, dt) - start)
      for (let curve = 0, at = row + 4; curve < CURVES; curve++, at += 4) {
        const blend = random(this.key, CHANNEL + curve)
        const value = table[at] + (table[at + 2] - table[at]) * blend
        const slope = (table[at + 1] + (table[at + 3] - table[at + 1]) * blend - value) / (to - from)
        first[curve] = value + slope * (start - from)
        last[curve] = first[curve] + slope * length
      }
      const early = first[PACE]
      const late = last[PACE]
      sums[PACE] += (length * (early + late)) / 2
      for (let curve = ORBIT; curve < VELOCITY + 3; curve++)
        sums[curve] += (length * ((2 * early + late) * first[curve] + (early + 2 * late) * last[curve])) / 6

      // The pace times the velocity, integrated by parts. `third` is the integral of push, over the length.
      piece.dt = length
      piece.decay = decay
      piece.solve()
      const z = decay * length
      const third =
        z < 0.01
          ? length * length * (1 / 6 - z / 24 + (z * z) / 120)
          : ((length * length) / 2 - piece.push) / z
      const flown = late * piece.reach - (length > 0 ? ((late - early) * piece.push) / length : 0)
      this.reach += kept * flown
      this.push += gained * flown + late * piece.push - (late - early) * third
      kept *= piece.keep
      gained = gained * piece.keep + piece.reach
      if (to >= dt) break
    }
  }
}
