import { acceleration, column, uniform } from '../../../simd/assembly/chunk'
import { add, addScaled, div, mul, splat, sub } from '../../../simd/assembly/vector'
import { DECAY, HELD, LANES, MASS, SUM } from '../../../simd/memory-map'
import { meanOverStep } from '../../../simulation/motion/life-curve/simd'

export function apply(end: i32): void {
  if (!v128.any_true(uniform(7))) {
    for (let axis = 0; axis < 3; axis++)
      memory.copy(HELD + axis * LANES, SUM + axis * LANES, (end + 15) & ~15)
    return
  }
  const masses = column(MASS)
  for (let quad = 0; quad < end; quad += 16) {
    const weight = meanOverStep(quad)
    const perMass = div(splat(1), v128.load(masses + quad))
    for (let axis = 0; axis < 3; axis++) {
      const held = v128.load(quad + axis * LANES, HELD)
      const own = add(
        sub(acceleration(quad, axis), held),
        addScaled(uniform(axis), uniform(3 + axis), perMass),
      )
      v128.store(quad + axis * LANES, addScaled(held, own, weight), SUM)
    }
    const drag = mul(uniform(6), perMass)
    v128.store(quad, addScaled(v128.load(quad, DECAY), drag, f32x4.pmax(weight, splat(0))), DECAY)
  }
}
