import { accelerate, column, dt, uniform } from '../../../simd/assembly/chunk'
import { keyOf, random } from '../../../simd/assembly/random'
import { add, div, mul, splat, sub } from '../../../simd/assembly/vector'
import { BIRTH, KEY, MOVING, TARGET } from '../../../simd/memory-map'

export function apply(end: i32): void {
  const gain = uniform(0)
  const rate = uniform(1)
  const maxKicks = f32x4.extract_lane(uniform(2), 0)
  const births = column(BIRTH)
  const keys = column(KEY)
  const target = v128.load32_splat(TARGET)
  const half = splat(0.5)
  for (let quad = 0; quad < end; quad += 16) {
    // Whole seconds of the age are kept apart, so that an old particle's kicks are timed as finely as a young one's.
    const birth = v128.load(births + quad)
    const seconds = sub(f32x4.floor(target), f32x4.floor(birth))
    const rest = sub(sub(target, f32x4.floor(target)), sub(birth, f32x4.floor(birth)))
    const earlier = i32x4.trunc_sat_f32x4_s(mul(seconds, rate))
    const length = mul(dt(quad), rate)
    const to = mul(rest, rate)
    const from = sub(to, length)
    for (let count: f32 = 0; count < maxKicks; count++) {
      const kick = add(f32x4.floor(from), splat(count))
      const due = v128.and(f32x4.lt(kick, to), v128.load(quad, MOVING))
      if (!v128.any_true(due)) break
      const share = div(sub(f32x4.pmin(to, add(kick, splat(1))), f32x4.pmax(from, kick)), length)
      const bits = keyOf(v128.load(keys + quad), i32x4.add(earlier, i32x4.trunc_sat_f32x4_s(kick)))
      const scale = v128.and(mul(gain, share), due)
      accelerate(
        quad,
        sub(random(bits, 0), half),
        sub(random(bits, 1), half),
        sub(random(bits, 2), half),
        scale,
      )
    }
  }
}
