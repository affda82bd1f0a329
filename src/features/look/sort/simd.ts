// The twin of depth-sort.ts. A key here counts the 32-bit floats between a particle's depth and the farthest, and two
// digits hold that unless the camera is in or near the field.
import { STAGING } from '../../../simd/memory-map'

/** The most bits of a key that one pass sorts by. The buckets of all the digits then fit in `STAGING`. */
const DIGIT = 13

function bitsIn(value: i32): i32 {
  return 32 - clz(value)
}

/** Counts one more in a bucket, whose address has four times its number added, and returns what it held. */
function take(bucket: i32): i32 {
  const held = load<i32>(bucket)
  store<i32>(bucket, held + 4)
  return held
}

/** Turns the bytes in each bucket into the address where it starts. */
function accumulate(buckets: i32, bits: i32, address: i32): void {
  for (let at = buckets; at < buckets + (4 << bits); at += 4) {
    const size = load<i32>(at)
    store<i32>(at, address)
    address += size
  }
}

function digit(key: i32, shift: i32, bits: i32): i32 {
  return ((key >>> shift) & ((1 << bits) - 1)) << 2
}

/** `room` has three words for each particle. Returns where in it the indices are, from far to near. */
export function sort(
  stream: i32,
  stride: i32,
  count: i32,
  room: i32,
  x: f64,
  y: f64,
  z: f64,
  offset: f64,
): i32 {
  const bytes = 4 * count
  let least = i32.MAX_VALUE
  let most = i32.MIN_VALUE
  for (let at = 0; at < bytes; at += 4, stream += stride) {
    const depth = x * load<f32>(stream) + y * load<f32>(stream, 4) + z * load<f32>(stream, 8) + offset
    const float = reinterpret<i32>(f32(depth))
    // Flipped so, a float's bits rise with its value.
    const key = float ^ ((float >> 31) & 0x7fffffff)
    store<i32>(room + at, key)
    least = min(least, key)
    most = max(most, key)
  }

  // The high digit travels in one word with the index.
  const bits = bitsIn(most - least)
  const high = min(min(bits >> 1, DIGIT), 32 - bitsIn(count))
  const middle = bits - high > DIGIT ? (bits - high) >> 1 : bits - high
  const low = bits - high - middle
  const lows = STAGING
  const middles = lows + (4 << low)
  const highs = middles + (4 << middle)
  memory.fill(lows, 0, highs + (4 << high) - lows)
  for (let at = room; at < room + bytes; at += 4) {
    const key = load<i32>(at) - least
    store<i32>(at, key)
    if (low) take(lows + digit(key, 0, low))
    take(middles + digit(key, low, middle))
    take(highs + digit(key, low + middle, high))
  }

  const keys = low ? room + bytes : room
  const words = low ? room : room + bytes
  accumulate(lows, low, keys)
  accumulate(middles, middle, words)
  accumulate(highs, high, keys)
  for (let at = 0; low && at < bytes; at += 4) {
    const key = load<i32>(room + at)
    const to = take(lows + digit(key, 0, low))
    store<i32>(to, key)
    store<i32>(to + bytes, at >> 2)
  }
  for (let at = 0; at < bytes; at += 4) {
    const key = load<i32>(keys + at)
    const index = low ? load<i32>(keys + bytes + at) : at >> 2
    store<i32>(take(middles + digit(key, low, middle)), (index << high) | (key >>> (low + middle)))
  }
  for (let at = words; at < words + bytes; at += 4) {
    const word = load<i32>(at)
    store<i32>(take(highs + digit(word, 0, high)), word >>> high)
  }
  return keys
}

/** Copies to `STAGING` the `count` items of the stream that `order` lists. The stride is 16 bytes or 32. */
export function gather(stream: i32, stride: i32, order: i32, count: i32): void {
  for (let out = STAGING; count > 0; count--, order += 4, out += stride) {
    const item = stream + stride * load<i32>(order)
    v128.store(out, v128.load(item))
    if (stride > 16) v128.store(out, v128.load(item, 16), 16)
  }
}
