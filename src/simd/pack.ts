import type { Accelerator } from '../simulation/motion/accelerator.js'
import { bind, kernelOf } from './kernel.js'
import { EXTENT, OFFSET } from './memory-map.js'

export const pack: Accelerator['pack'] = (pool, stream, stride, extent) => {
  const arena = bind(pool)
  if (!arena) return false
  const { floats, words } = arena
  const at = EXTENT / 4
  for (let i = 0; i < 28; i++) floats[at + i] = i < 12 ? Infinity : i < 24 ? -Infinity : 0
  // The span is one run of slots, or two where it wraps round the ring.
  for (let index = 0, out = stream.floats.byteOffset; index < pool.span;) {
    const slot = pool.slotAt(index)
    const count = Math.min(pool.slots - slot, pool.span - index)
    words[OFFSET / 4] = 4 * (slot & ~3)
    if (stride === 0) out = stream.floats.byteOffset + 32 * (slot & ~3)
    out = kernelOf(arena).pack(4 * (slot & 3), 4 * ((slot & 3) + count), out, 4 * stride)
    index += count
  }
  for (let part = 0, i = at; part < 7; part++, i += 4) {
    if (part < 3) extent[part] = Math.min(floats[i], floats[i + 1], floats[i + 2], floats[i + 3])
    else extent[part] = Math.max(floats[i], floats[i + 1], floats[i + 2], floats[i + 3])
  }
  extent[6] = Math.sqrt(extent[6])
  return true
}
