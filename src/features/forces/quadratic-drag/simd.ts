import { acceleration, column, dt, uniform, velocity } from '../../../simd/assembly/chunk'
import { add, addScaled, div, lengthSquared, mul, splat, sub } from '../../../simd/assembly/vector'
import { DECAY, MASS } from '../../../simd/memory-map'
import { lag } from '../../../simulation/motion/drag-integral/simd'
import { meanOverStep } from '../../../simulation/motion/life-curve/simd'

/** The speed after so many seconds with no drag. */
function speedAfter(quad: i32, seconds: v128): v128 {
  const x = addScaled(velocity(quad, 0), acceleration(quad, 0), seconds)
  const y = addScaled(velocity(quad, 1), acceleration(quad, 1), seconds)
  return f32x4.sqrt(lengthSquared(x, y, addScaled(velocity(quad, 2), acceleration(quad, 2), seconds)))
}

export function apply(end: i32): void {
  const masses = column(MASS)
  const one = splat(1)
  for (let quad = 0; quad < end; quad += 16) {
    const step = dt(quad)
    const half = mul(step, splat(0.5))
    const decay = v128.load(quad, DECAY)
    const weight = f32x4.pmax(meanOverStep(quad), splat(0))
    const gain = div(mul(mul(uniform(0), weight), step), v128.load(masses + quad))
    const base = addScaled(one, decay, half)
    const rough = mul(add(gain, gain), speedAfter(quad, half))
    const guess = div(rough, add(base, f32x4.sqrt(addScaled(rough, base, base))))
    const z = addScaled(guess, decay, step)
    const late = lag(z)
    const kept = div(one, addScaled(one, z, late))
    const found = mul(mul(gain, kept), speedAfter(quad, mul(step, late)))
    const solved = add(guess, div(sub(found, guess), addScaled(one, found, mul(late, kept))))
    v128.store(quad, add(decay, div(solved, step)), DECAY)
  }
}
