import { addScaled, add, div, mul, splat, sub } from '../../../simd/assembly/vector'
import { SOLVED } from '../../../simd/memory-map'

/** `DragIntegral.solve` in each lane: a series over a part of the step that is short enough for it, doubled up. */
export function solve(dt: v128, decay: v128): void {
  const one = splat(1)
  const half = splat(0.5)
  let part = dt
  for (let long: v128; v128.any_true((long = f32x4.gt(mul(decay, part), splat(0.0625))));)
    part = v128.bitselect(mul(part, half), part, long)
  const z = mul(decay, part)
  const series = sub(
    half,
    mul(z, sub(splat(1.0 / 6), mul(z, addScaled(splat(1.0 / 24), z, splat(-1.0 / 120))))),
  )
  let reach = mul(part, sub(one, mul(z, series)))
  let push = mul(mul(part, part), series)
  for (let short: v128; v128.any_true((short = f32x4.lt(part, dt))); part = add(part, part)) {
    push = add(push, v128.and(short, addScaled(push, reach, reach)))
    reach = addScaled(reach, reach, v128.and(short, sub(one, mul(decay, reach))))
  }
  v128.store(0, mul(decay, reach), SOLVED)
  v128.store(0, reach, SOLVED + 16)
  v128.store(0, push, SOLVED + 32)
}

export function lag(z: v128): v128 {
  return div(add(z, splat(3)), add(z, splat(6)))
}
