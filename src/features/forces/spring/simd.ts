import { accelerate, attribute, column, position, uniform } from '../../../simd/assembly/chunk'
import { div, lengthSquared, mul, splat, sub } from '../../../simd/assembly/vector'
import { MASS } from '../../../simd/memory-map'

export function apply(end: i32): void {
  const anchorX = uniform(0)
  const anchorY = uniform(1)
  const anchorZ = uniform(2)
  const stiffness = uniform(3)
  const restLength = uniform(4)
  const homeward = v128.any_true(uniform(5))
  const homeX = attribute(0)
  const homeY = attribute(1)
  const homeZ = attribute(2)
  const mass = column(MASS)
  for (let quad = 0; quad < end; quad += 16) {
    const x = sub(homeward ? v128.load(homeX + quad) : anchorX, position(quad, 0))
    const y = sub(homeward ? v128.load(homeY + quad) : anchorY, position(quad, 1))
    const z = sub(homeward ? v128.load(homeZ + quad) : anchorZ, position(quad, 2))
    let pull = div(stiffness, v128.load(mass + quad))
    if (v128.any_true(restLength)) {
      const distance = f32x4.pmax(f32x4.sqrt(lengthSquared(x, y, z)), splat(1e-9))
      pull = mul(pull, sub(splat(1), div(restLength, distance)))
    }
    accelerate(quad, x, y, z, pull)
  }
}
