// The twin of index.ts, and what any pass needs to walk a table of src/values/segments.ts.
import { column, dt, table } from '../../../simd/assembly/chunk'
import { random } from '../../../simd/assembly/random'
import { addScaled, div, mix, mul, splat, sub } from '../../../simd/assembly/vector'
import { BIRTH, KEY, LIFETIME, MOMENT, MOVING, SOLVED } from '../../../simd/memory-map'

function mortal(quad: i32): v128 {
  return f32x4.lt(v128.load(column(LIFETIME) + quad), splat(Infinity))
}

export function lifetimeOf(quad: i32): v128 {
  return v128.bitselect(v128.load(column(LIFETIME) + quad), splat(1), mortal(quad))
}

/** At the start of the step. That of a life with no end is `ENDLESS_AGE`. */
export function ageOf(quad: i32): v128 {
  const age = sub(v128.load(column(MOMENT) + quad), v128.load(column(BIRTH) + quad))
  return v128.bitselect(age, splat(3), mortal(quad))
}

export function isLastRow(row: i32): bool {
  return load<f32>(row, 4) > 2
}

/** The curve whose four numbers are at an address, a share of the way through their row. */
export function valueAt(at: i32, share: v128, blend: v128): v128 {
  const low = mix(v128.load32_splat(at), v128.load32_splat(at, 4), share)
  return mix(low, mix(v128.load32_splat(at, 8), v128.load32_splat(at, 12), share), blend)
}

/** The mean of the pass's `LifeCurve` over the step. `lastValue` then gives its value at the end. */
export function meanOverStep(quad: i32): v128 {
  const channel = (i32(load<f32>(table(), 8)) << 16) | i32(load<f32>(table(), 12))
  const blend = random(v128.load(column(KEY) + quad), channel)
  const lifetime = lifetimeOf(quad)
  const age = ageOf(quad)
  let sum = splat(0)
  let last = splat(0)
  for (let row = table(); ; row += 32) {
    const from = sub(mul(v128.load32_splat(row), lifetime), age)
    const to = sub(mul(v128.load32_splat(row, 4), lifetime), age)
    const begun = v128.and(f32x4.lt(from, dt(quad)), v128.load(quad, MOVING))
    if (!v128.any_true(begun)) break
    const end = f32x4.pmin(to, dt(quad))
    const length = sub(end, f32x4.pmax(from, splat(0)))
    const within = v128.and(begun, f32x4.gt(length, splat(0)))
    if (v128.any_true(within)) {
      const perSecond = div(splat(1), sub(to, from))
      const middle = addScaled(sub(end, from), length, splat(-0.5))
      sum = v128.bitselect(
        addScaled(sum, length, valueAt(row + 16, mul(middle, perSecond), blend)),
        sum,
        within,
      )
      last = v128.bitselect(valueAt(row + 16, mul(sub(end, from), perSecond), blend), last, within)
    }
    if (isLastRow(row)) break
  }
  v128.store(0, last, SOLVED)
  return div(sum, dt(quad))
}

export function lastValue(): v128 {
  return v128.load(0, SOLVED)
}
