import type { Matrix4 } from 'three'
import { staging, type DataBuffer } from '../../../render/particles/data-buffer.js'
import type { Stream } from '../../../render/particles/particle-frame.js'

// A 32-bit key is sorted by three digits: its low 11 bits, its middle 12 and its high 9. The high digit then fits in
// one word with an index of 23 bits, which is more than `MAX_PARTICLES` needs.
const LOW_MASK = 0x7ff
const MIDDLE_SHIFT = 11
const MIDDLE_MASK = 0xfff
const HIGH_SHIFT = 23
const INDEX_MASK = 0x7fffff
/** Where each digit's buckets start in one array. */
const MIDDLE = 2048
const HIGH = MIDDLE + 4096
const BUCKETS = HIGH + 512

const depth = /* @__PURE__ */ new Float32Array(1)
const depthBits = /* @__PURE__ */ new Int32Array(depth.buffer)

/**
 * A radix sort, which puts the stream's indices at the start of `room`, from far to near. That needs three words for
 * each. The key is the depth itself and ties keep their order, so which of two particles is in front never depends on
 * a third. `toView` takes the stream's space to the camera's.
 */
export function sortByDepth({ floats, stride, count }: Stream, toView: Matrix4, room: Int32Array): void {
  const starts = staging.words.fill(0, 0, BUCKETS)
  const keys = 2 * count
  const x = toView.elements[2]
  const y = toView.elements[6]
  const z = toView.elements[10]
  const offset = toView.elements[14]
  for (let i = 0, at = 0; i < count; i++, at += stride) {
    depth[0] = x * floats[at] + y * floats[at + 1] + z * floats[at + 2] + offset
    // Flipped so, a float's bits rise with its value.
    const key = (room[keys + i] = depthBits[0] ^ ((depthBits[0] >> 31) | (1 << 31)))
    starts[key & LOW_MASK]++
    starts[MIDDLE + ((key >>> MIDDLE_SHIFT) & MIDDLE_MASK)]++
    starts[HIGH + (key >>> HIGH_SHIFT)]++
  }
  for (let bucket = 0, sum = 0; bucket < BUCKETS; bucket++) {
    if (bucket === MIDDLE || bucket === HIGH) sum = 0
    const size = starts[bucket]
    starts[bucket] = sum
    sum += size
  }
  for (let i = 0; i < count; i++) {
    const key = room[keys + i]
    const to = 2 * starts[key & LOW_MASK]++
    room[to] = key
    room[to + 1] = i
  }
  for (let at = 0; at < keys; at += 2) {
    const key = room[at]
    room[keys + starts[MIDDLE + ((key >>> MIDDLE_SHIFT) & MIDDLE_MASK)]++] =
      (key & ~INDEX_MASK) | room[at + 1]
  }
  for (let at = keys; at < keys + count; at++)
    room[starts[HIGH + (room[at] >>> HIGH_SHIFT)]++] = room[at] & INDEX_MASK
}

/** Writes the stream to a buffer in the order of some indices. Its stride must be 4 or 8. */
export function sendInOrder({ floats, stride, count }: Stream, order: Int32Array, buffer: DataBuffer): void {
  const texels = stride >> 2
  const out = staging.floats
  for (let first = 0; first < count; first += out.length / stride) {
    const end = Math.min(count, first + out.length / stride)
    for (let i = first, to = 0; i < end; i++) {
      for (let from = order[i] * stride, stop = from + stride; from < stop; from += 4, to += 4) {
        out[to] = floats[from]
        out[to + 1] = floats[from + 1]
        out[to + 2] = floats[from + 2]
        out[to + 3] = floats[from + 3]
      }
    }
    buffer.write(first * texels, (end - first) * texels, out)
  }
}
