import type { Attribute } from './attributes.js'
import type { Ring } from './ring.js'

const float = new Float32Array(1)
const bits = new Int32Array(float.buffer)

/** Three views of one piece of memory. */
export interface Staging {
  words: Int32Array
  floats: Float32Array
  uints: Uint32Array
}

export const stagingIn = (buffer: ArrayBuffer, offset?: number, length?: number): Staging => ({
  words: new Int32Array(buffer, offset, length),
  floats: new Float32Array(buffer, offset, length),
  uints: new Uint32Array(buffer, offset, length),
})

export function initialBits({ integer, initial = 0 }: Attribute): number {
  float[0] = initial
  return integer ? initial : bits[0]
}

/**
 * Writes some attributes of `count` slots from `first` on to `out`, side by side as a shader reads them, with `stride`
 * values from one particle to the next. An attribute with no column gives its initial value.
 */
export function interleave(
  ring: Ring,
  attributes: readonly Attribute[],
  first: number,
  count: number,
  out: Int32Array,
  stride: number,
): void {
  for (let part = 0; part < attributes.length; part++) {
    const attribute = attributes[part]
    const words = ring.column(attribute)?.words
    const initial = words ? 0 : initialBits(attribute)
    if (words) for (let i = 0; i < count; i++) out[i * stride + part] = words[first + i]
    else for (let i = 0; i < count; i++) out[i * stride + part] = initial
  }
}
