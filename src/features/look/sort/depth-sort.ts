import type { Matrix4 } from 'three'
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

/** A radix sort by depth, and the room that it works in. It leaves the stream as it is. */
export class DepthSort {
  private readonly starts = new Int32Array(BUCKETS)
  private depths = new Float32Array()
  /** The same memory. */
  private keys = new Int32Array()
  private pairs = new Int32Array()

  /**
   * The stream's indices from far to near, which hold until the next call. The key is the depth itself and ties keep
   * their order, so which of two particles is in front never depends on a third. `toView` takes the stream's space to
   * the camera's.
   */
  readonly order = ({ floats, stride, count }: Stream, toView: Matrix4): Int32Array => {
    if (count > this.keys.length) this.allocate(floats.length / stride)
    const { depths, keys, pairs } = this
    const starts = this.starts.fill(0)
    const x = toView.elements[2]
    const y = toView.elements[6]
    const z = toView.elements[10]
    for (let i = 0, at = 0; i < count; i++, at += stride) {
      depths[i] = x * floats[at] + y * floats[at + 1] + z * floats[at + 2]
      // Flipped so, a float's bits rise with its value.
      const key = (keys[i] ^= (keys[i] >> 31) | (1 << 31))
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
      const to = 2 * starts[keys[i] & LOW_MASK]++
      pairs[to] = keys[i]
      pairs[to + 1] = i
    }
    for (let at = 0; at < 2 * count; at += 2) {
      const key = pairs[at]
      keys[starts[MIDDLE + ((key >>> MIDDLE_SHIFT) & MIDDLE_MASK)]++] = (key & ~INDEX_MASK) | pairs[at + 1]
    }
    for (let i = 0; i < count; i++) pairs[starts[HIGH + (keys[i] >>> HIGH_SHIFT)]++] = keys[i] & INDEX_MASK
    return pairs
  }

  dispose(): void {
    this.allocate(0)
  }

  private allocate(length: number): void {
    this.depths = new Float32Array(length)
    this.keys = new Int32Array(this.depths.buffer)
    this.pairs = new Int32Array(2 * length)
  }
}
