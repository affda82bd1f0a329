import { accelerate, position, uniform } from '../../../simd/assembly/chunk'
import { add, div, lengthSquared, mul, sub } from '../../../simd/assembly/vector'

export function apply(end: i32): void {
  const centreX = uniform(0)
  const centreY = uniform(1)
  const centreZ = uniform(2)
  const strength = uniform(3)
  const core = uniform(4)
  const radiusSquared = uniform(5)
  for (let quad = 0; quad < end; quad += 16) {
    const x = sub(centreX, position(quad, 0))
    const y = sub(centreY, position(quad, 1))
    const z = sub(centreZ, position(quad, 2))
    const squared = lengthSquared(x, y, z)
    const softened = add(squared, core)
    const pull = div(strength, mul(softened, f32x4.sqrt(softened)))
    accelerate(quad, x, y, z, v128.and(pull, f32x4.le(squared, radiusSquared)))
  }
}
