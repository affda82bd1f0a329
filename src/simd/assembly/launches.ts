// What a closed form needs of its newest particles: the twins of `interleave` and of `LaunchExtents.add`.
import { BIRTH, LIFETIME, MASS, MOMENT, PARTS, STAGING, TARGET, X } from '../memory-map'
import { column } from './chunk'
import { scatter } from './pack'
import { held, owners } from './step'
import { add, splat, sub } from './vector'

function part(index: i32, quad: i32): v128 {
  const address = load<i32>(8 * index, PARTS)
  return address ? v128.load(address + quad) : v128.load32_splat(8 * index, PARTS + 4)
}

/** Writes the four `PARTS` side by side, for `end` bytes of each, `stride` bytes apart. It may write three items more. */
export function interleave(end: i32, out: i32, stride: i32): void {
  for (let quad = 0; quad < end; quad += 16)
    out = scatter(out, stride, 15, part(0, quad), part(1, quad), part(2, quad), part(3, quad))
}

/** The others become NaN, which widens nothing. */
function widen(index: i32, values: v128, others: v128): void {
  const given = v128.or(values, others)
  v128.store(32 * index, f32x4.pmin(v128.load(32 * index, STAGING), given), STAGING)
  v128.store(32 * index, f32x4.pmax(v128.load(32 * index, STAGING + 16), given), STAGING + 16)
}

/**
 * Of the slots up to `end` bytes after `OFFSET` that live at the `TARGET`: four lanes of the least and four of the
 * greatest, in `STAGING`, of each `MOTION` column, then of the death, and of the time from the launch to that.
 */
export function measure(end: i32): void {
  for (let index = 0; index < 10; index++) {
    v128.store(32 * index, splat(Infinity), STAGING)
    v128.store(32 * index, splat(-Infinity), STAGING + 16)
  }
  const owner = owners()
  for (let quad = 0; quad < end; quad += 16) {
    const death = add(v128.load(column(BIRTH) + quad), v128.load(column(LIFETIME) + quad))
    const others = v128.not(v128.and(held(owner, quad, 0, end), f32x4.ge(death, v128.load32_splat(TARGET))))
    for (let name = X; name <= MOMENT; name += 4)
      widen(
        (name - X) >> 2,
        name == MASS && !load<i32>(MASS) ? splat(1) : v128.load(column(name) + quad),
        others,
      )
    widen(8, death, others)
    widen(9, sub(death, v128.load(column(MOMENT) + quad)), others)
  }
}
