import { accelerate, acceleration, dt, uniform, velocity } from '../../../simd/assembly/chunk'
import { add, addScaled, div, lengthSquared, mul, splat, sub } from '../../../simd/assembly/vector'
import { DECAY } from '../../../simd/memory-map'
import { lag } from '../../../simulation/motion/drag-integral/simd'
import { meanOverStep } from '../../../simulation/motion/life-curve/simd'

export function apply(end: i32): void {
  for (let quad = 0; quad < end; quad += 16) {
    const limit = mul(uniform(0), meanOverStep(quad))
    const decay = v128.load(quad, DECAY)
    const damping = mul(decay, dt(quad))
    const reach = div(dt(quad), addScaled(splat(1), damping, lag(damping)))
    const vx = velocity(quad, 0)
    const vy = velocity(quad, 1)
    const vz = velocity(quad, 2)
    const dx = mul(sub(acceleration(quad, 0), mul(decay, vx)), reach)
    const dy = mul(sub(acceleration(quad, 1), mul(decay, vy)), reach)
    const dz = mul(sub(acceleration(quad, 2), mul(decay, vz)), reach)
    const before = f32x4.sqrt(lengthSquared(vx, vy, vz))
    const after = f32x4.sqrt(lengthSquared(add(vx, dx), add(vy, dy), add(vz, dz)))
    const excess = sub(f32x4.pmax(before, after), limit)
    const share = f32x4.pmin(div(excess, f32x4.abs(sub(after, before))), splat(1))
    const rate = v128.and(mul(uniform(1), share), f32x4.gt(excess, splat(0)))
    const late = lag(mul(rate, dt(quad)))
    const x = addScaled(vx, dx, late)
    const y = addScaled(vy, dy, late)
    const z = addScaled(vz, dz, late)
    accelerate(
      quad,
      x,
      y,
      z,
      div(mul(rate, limit), f32x4.pmax(f32x4.sqrt(lengthSquared(x, y, z)), splat(1e-9))),
    )
    v128.store(quad, add(decay, rate), DECAY)
  }
}
