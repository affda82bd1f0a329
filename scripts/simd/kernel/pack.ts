// The twin of src/render/particles/pack-stream.ts.
import { EXTENT, MOTION, OWNERS, ROWS } from '../../../src/simulation/simd/memory-map'
import { dot } from './vector'

/**
 * Writes x, y, z and slot of the particles in the chunk's slots `from` up to `to`, `stride` floats apart and with the
 * velocity if there is room, and widens the extent. `base` is the chunk's first slot. Returns the floats written.
 */
export function pack(from: i32, to: i32, base: i32, stride: i32): i32 {
  let least = v128.load(EXTENT)
  let most = v128.load(EXTENT + 16)
  let fastest = load<f32>(EXTENT + 28)
  let out = 0
  for (let slot = from; slot < to; slot++) {
    if (load<i16>(2 * slot, OWNERS) == -1) continue
    const place = v128.load(32 * slot, MOTION)
    least = f32x4.pmin(least, place)
    most = f32x4.pmax(most, place)
    v128.store(out, place, ROWS)
    store<f32>(out, f32(base + slot), ROWS + 12)
    if (stride > 4) {
      const velocity = v128.load(32 * slot, MOTION + 16)
      v128.store(out, velocity, ROWS + 16)
      if (dot(velocity, velocity) > fastest) fastest = dot(velocity, velocity)
    }
    out += 4 * stride
  }
  v128.store(EXTENT, least)
  v128.store(EXTENT + 16, most)
  store<f32>(EXTENT + 28, fastest)
  return out >> 2
}
