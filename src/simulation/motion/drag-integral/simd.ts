import { SOLVED } from '../../../../scripts/simd/kernel/scratch'
import { add, all, plus, subtract, times } from '../../../../scripts/simd/kernel/vector'

/** `DragIntegral.solve` in each lane: a series over a part of the step that is short enough for it, doubled up. */
export function solve(dt: v128, decay: v128): void {
  const one = all(1)
  const half = all(0.5)
  let part = dt
  for (let long: v128; v128.any_true((long = f32x4.gt(times(decay, part), all(0.0625))));)
    part = v128.bitselect(times(part, half), part, long)
  const z = times(decay, part)
  const series = subtract(
    half,
    times(z, subtract(all(1.0 / 6), times(z, plus(all(1.0 / 24), z, all(-1.0 / 120))))),
  )
  let reach = times(part, subtract(one, times(z, series)))
  let push = times(times(part, part), series)
  for (let short: v128; v128.any_true((short = f32x4.lt(part, dt))); part = add(part, part)) {
    push = add(push, v128.and(short, plus(push, reach, reach)))
    reach = plus(reach, reach, v128.and(short, subtract(one, times(decay, reach))))
  }
  v128.store(0, times(decay, reach), SOLVED)
  v128.store(0, reach, SOLVED + 16)
  v128.store(0, push, SOLVED + 32)
}
