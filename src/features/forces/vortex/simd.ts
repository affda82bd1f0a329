import { accelerate, position, uniform } from '../../../simd/assembly/chunk'
import { addScaled, div, lengthSquared, mul, splat, sub } from '../../../simd/assembly/vector'

export function apply(end: i32): void {
  const nx = uniform(3)
  const ny = uniform(4)
  const nz = uniform(5)
  const strength = uniform(6)
  const pull = uniform(7)
  const core = uniform(8)
  for (let quad = 0; quad < end; quad += 16) {
    let x = sub(position(quad, 0), uniform(0))
    let y = sub(position(quad, 1), uniform(1))
    let z = sub(position(quad, 2), uniform(2))
    const along = addScaled(addScaled(mul(x, nx), y, ny), z, nz)
    x = sub(x, mul(along, nx))
    y = sub(y, mul(along, ny))
    z = sub(z, mul(along, nz))
    accelerate(
      quad,
      sub(mul(strength, sub(mul(ny, z), mul(nz, y))), mul(pull, x)),
      sub(mul(strength, sub(mul(nz, x), mul(nx, z))), mul(pull, y)),
      sub(mul(strength, sub(mul(nx, y), mul(ny, x))), mul(pull, z)),
      div(splat(1), f32x4.pmax(f32x4.sqrt(lengthSquared(x, y, z)), core)),
    )
  }
}
