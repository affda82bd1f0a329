// The twin of src/math/random.ts, bit for bit, for four keys at once.
import { mul, splat } from './vector'

export function hash(bits: v128): v128 {
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(0x7feb352d))
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x846ca68b))
  return v128.xor(bits, i32x4.shr_u(bits, 16))
}

/** `random` × 2²⁴, a whole number. */
export function randomBits(key: v128, channel: i32): v128 {
  return i32x4.shr_u(hash(i32x4.add(key, i32x4.splat((channel + 1) * 0x9e3779b9))), 8)
}

export function random(key: v128, channel: i32): v128 {
  return mul(f32x4.convert_i32x4_s(randomBits(key, channel)), splat(1.0 / 0x1000000))
}

export function keyOf(stream: v128, number: v128): v128 {
  return hash(i32x4.add(stream, hash(i32x4.add(number, i32x4.splat(0x632be5ab)))))
}
