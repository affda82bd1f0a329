// The twin of index.ts, and what any shader needs to walk a table of src/values/segments.ts.
import { Break, float, If, Loop, mix, select, uint, vec4 } from 'three/tsl'
import type { ReadTable } from '../../../tsl/collider.js'
import type { ForceParticle } from '../../../tsl/force.js'
import { random } from '../../../tsl/random.js'
import { ENDLESS, type Float, type Uint, type Vec4 } from '../../../tsl/types.js'
import { ENDLESS_AGE } from '../../../values/segments.js'

/** More than any table has. */
const MAX_ROWS = 4096

/** A stretch of one particle's life, from `age` on. */
export interface Stretch {
  age: Float
  dt: Float
  lifetime: Float
}

/** The part of a stretch that lies in one row: its length in seconds, and one of its curves at its start and its end. */
export type Visit = (length: Float, valuesOf: (curve: number, blend: Float) => [Float, Float]) => void

/** Reads a table four numbers at a time. */
export const byFours =
  (table: ReadTable) =>
  (index: Uint): Vec4 => {
    const [x, y, z, w] = [0, 1, 2, 3].map((part) => table(index.mul(uint(4)).add(uint(part))))
    return vec4(x, y, z, w)
  }

/** Visits each row that a stretch touches, in order. One of no length touches one. */
export function walkSegments(
  read: (index: Uint) => Vec4,
  curves: number,
  stretch: Stretch,
  visit: Visit,
): void {
  const { dt } = stretch
  const mortal = stretch.lifetime.lessThan(ENDLESS / 2).toConst()
  const lifetime = select(mortal, stretch.lifetime.max(1e-9), 1).toConst()
  const age = select(mortal, stretch.age.max(0), ENDLESS_AGE).toConst()
  Loop(MAX_ROWS, ({ i }) => {
    const row = uint(i)
      .mul(uint(curves + 1))
      .toConst()
    const head = read(row).toConst()
    const [from, to] = [head.x, head.y].map((share) => share.mul(lifetime).sub(age).toConst())
    If(to.greaterThan(0), () => {
      const [start, end] = [from.max(0).toConst(), to.min(dt).toConst()]
      const shares = [start, end].map((time) => time.sub(from).div(to.sub(from).max(1e-12)).toConst())
      visit(end.sub(start).max(0).toConst(), (curve, blend) => {
        const values = read(row.add(uint(curve + 1))).toConst()
        const own = mix(values.xy, values.zw, blend).toConst()
        return [mix(own.x, own.y, shares[0]).toConst(), mix(own.x, own.y, shares[1]).toConst()]
      })
    })
    If(to.greaterThan(0).and(to.greaterThanEqual(dt)).or(head.y.greaterThan(2)), () => void Break())
  })
}

/** The mean of the pass's `LifeCurve` over the step, and its value at the end. */
export function measureCurve({ age, dt, lifetime, key, table }: Omit<ForceParticle<unknown>, 'timed'>): {
  mean: Float
  last: Float
} {
  const channel = uint(table(uint(2)))
    .shiftLeft(uint(16))
    .bitOr(uint(table(uint(3))))
  // Each channel is this much further from the key than the last.
  const blend = random(key.add(channel.mul(uint(0x9e3779b9))), 0).toConst()
  const [sum, last] = [float(0).toVar(), float(0).toVar()]
  walkSegments(byFours(table), 1, { age: age.sub(dt.mul(0.5)), dt, lifetime }, (length, valuesOf) => {
    const [start, end] = valuesOf(0, blend)
    sum.addAssign(start.add(end).mul(length).mul(0.5))
    last.assign(end)
  })
  return { mean: sum.div(dt).toConst(), last }
}
