// These help only a pool that its births or its steps have already put in an arena.
import type { Accelerator } from '../simulation/motion/accelerator.js'
import { initialBits } from '../simulation/pool/interleave.js'
import { arenaOf } from './arena.js'
import { bind, kernelOf, MIN_RUN } from './kernel.js'
import { OFFSET, PARTS, STAGING, TARGET } from './memory-map.js'

export const interleave: Accelerator['interleave'] = (ring, attributes, first, count, stride) => {
  const arena = count >= MIN_RUN && arenaOf(ring.memory)
  if (!arena) return undefined
  const { words } = arena
  for (let texel = 0; texel < stride; texel += 4) {
    for (let i = 0; i < 4 && texel + i < attributes.length; i++) {
      const column = ring.column(attributes[texel + i])
      words[PARTS / 4 + 2 * i] = column ? column.words.byteOffset + 4 * first : 0
      if (!column) words[PARTS / 4 + 2 * i + 1] = initialBits(attributes[texel + i])
    }
    for (let i = attributes.length - texel; i < 4; i++) words[PARTS / 4 + 2 * i] = 0
    kernelOf(arena).interleave(4 * count, STAGING + 4 * texel, 4 * stride)
  }
  return arena.staging
}

export const measure: Accelerator['measure'] = (pool, first, count, box, at) => {
  const arena = count >= MIN_RUN && arenaOf(pool.memory) && bind(pool)
  if (!arena) return false
  const { floats, words } = arena
  words[OFFSET / 4] = 4 * first
  floats[TARGET / 4] = pool.now
  kernelOf(arena).measure(4 * count)
  for (let part = 0; part < 10; part++) {
    for (let lane = STAGING / 4 + 8 * part, end = lane + 4; lane < end; lane++) {
      if (part < 8 && floats[lane] < box[at + part]) box[at + part] = floats[lane]
      if (floats[lane + 4] > box[at + 8 + part]) box[at + 8 + part] = floats[lane + 4]
    }
  }
  return true
}
