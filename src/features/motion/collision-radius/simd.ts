import { attribute, dt, uniform } from '../../../simd/assembly/chunk'
import { add, div, mul, splat, sub } from '../../../simd/assembly/vector'
import { RADIUS, SHRINK } from '../../../simd/memory-map'
import { lastValue, meanOverStep } from '../../../simulation/motion/life-curve/simd'

export function apply(end: i32): void {
  const sizes = attribute(0)
  for (let quad = 0; quad < end; quad += 16) {
    const radius = mul(uniform(0), v128.load(sizes + quad))
    const mean = meanOverStep(quad)
    const lost = f32x4.pmax(sub(mean, lastValue()), splat(0))
    v128.store(quad, mul(radius, f32x4.pmax(lastValue(), splat(0))), RADIUS)
    v128.store(quad, div(mul(add(radius, radius), lost), dt(quad)), SHRINK)
  }
}
