import type { Pool } from '../pool/pool.js'
import { loadChunk } from './chunk.js'
import { loadKernel } from './kernel.js'
import { CHUNK, EXTENT, ROWS } from './memory-map.js'

/** By stride: as much of the kernel's memory as a full chunk packs into. */
const packed: Float32Array[] = []

/** The SIMD path of the renderer's `packStream`. Returns false, having done nothing, where there is no kernel. */
export function pack(pool: Pool, out: Float32Array, stride: number, extent: Float64Array): boolean {
  const kernel = loadKernel()
  if (!kernel) return false
  const { floats } = kernel
  const rows = (packed[stride] ??= floats.subarray(ROWS / 4, ROWS / 4 + CHUNK * stride))
  for (let i = 0; i < 8; i++) floats[EXTENT / 4 + i] = i < 4 ? Infinity : i < 7 ? -Infinity : 0
  for (let index = 0, at = 0; index < pool.span;) {
    const { base, from, to } = loadChunk(kernel, pool, index)
    const length = kernel.pack(from, to, base, stride)
    // Whatever is copied past `length` is written over by the next chunk, or never read.
    if (at + rows.length <= out.length) out.set(rows, at)
    else for (let i = 0; i < length; i++) out[at + i] = rows[i]
    at += length
    index += to - from
  }
  for (let i = 0; i < 6; i++) extent[i] = floats[EXTENT / 4 + (i < 3 ? i : i + 1)]
  extent[6] = Math.sqrt(floats[EXTENT / 4 + 7])
  return true
}
