import type { Matrix4 } from 'three'
import type { Stream } from './stream.js'

const BITS = 11
const BUCKETS = 1 << BITS
const PASSES = 3

// One set of scratch arrays serves every field.
let counts: Int32Array | undefined
let words = /* @__PURE__ */ new Int32Array()
let floats = /* @__PURE__ */ new Float32Array()

function move(from: Float32Array, start: number, to: Float32Array, at: number): void {
  to[at] = from[start]
  to[at + 1] = from[start + 1]
  to[at + 2] = from[start + 2]
  to[at + 3] = from[start + 3]
}

/**
 * Puts a stream in order from far to near, by a radix sort. The key is the depth itself and ties keep their order,
 * so which of two particles is in front never depends on a third. `toView` takes the stream's space to the camera's.
 * The stride must be 4 or 8.
 */
export function sortByDepth({ floats: stream, stride, count }: Stream, toView: Matrix4): void {
  // Two lists of (key, index), then a copy of the stream.
  const copy = 4 * count
  if (words.length < copy + count * stride) {
    words = new Int32Array(Math.ceil(1.25 * (copy + count * stride)))
    floats = new Float32Array(words.buffer)
  }
  const pairs = words
  const values = floats
  const starts = (counts ??= new Int32Array(PASSES * BUCKETS)).fill(0)
  const m = toView.elements
  const x = m[2]
  const y = m[6]
  const z = m[10]
  for (let i = 0, at = 0; i < count; i++, at += stride) {
    values[2 * i] = x * stream[at] + y * stream[at + 1] + z * stream[at + 2]
    // Flipped so, a float's bits rise with its value.
    const key = (pairs[2 * i] ^= (pairs[2 * i] >> 31) | (1 << 31))
    pairs[2 * i + 1] = at
    starts[key & (BUCKETS - 1)]++
    starts[BUCKETS + ((key >>> BITS) & (BUCKETS - 1))]++
    starts[2 * BUCKETS + (key >>> (2 * BITS))]++
    move(stream, at, values, copy + at)
    if (stride > 4) move(stream, at + 4, values, copy + at + 4)
  }
  for (let pass = 0; pass < PASSES; pass++) {
    const first = pass * BUCKETS
    for (let bucket = first, sum = 0; bucket < first + BUCKETS; bucket++) {
      const size = starts[bucket]
      starts[bucket] = sum
      sum += size
    }
    const from = pass & 1 ? 2 * count : 0
    const to = 2 * count - from
    for (let at = from; at < from + 2 * count; at += 2) {
      const key = pairs[at]
      const target = to + 2 * starts[first + ((key >>> (pass * BITS)) & (BUCKETS - 1))]++
      pairs[target] = key
      pairs[target + 1] = pairs[at + 1]
    }
  }
  for (let i = 0, at = 0; i < count; i++, at += stride) {
    const from = copy + pairs[2 * (count + i) + 1]
    move(values, from, stream, at)
    if (stride > 4) move(values, from + 4, stream, at + 4)
  }
}
