import type { Field } from '../field.js'
import type { Span } from '../motion/span.js'
import { MOMENT, STRIDE } from '../pool/layout.js'
import { loadChunk } from './chunk.js'
import { loadKernel } from './kernel.js'
import { ACCELERATION, LAW, LOSS, PUSH, REACH, ROW, SLOT } from './memory-map.js'
import { suitsKernel, writeForces, writePlanes } from './write-laws.js'

/**
 * The SIMD path of a stepper's pass, for the particles from `first` places after the tail, none of which may die
 * before its target. Returns false, having done nothing, where the reference must run instead. A particle that may
 * hit something goes back to the stepper in `span`, its forces summed. Which way it goes depends on its own state
 * and the laws alone, so a replay goes the same way.
 */
export function fly({ pool, laws, stepper }: Field, first: number, span: Span): boolean {
  const kernel = suitsKernel(laws) && loadKernel()
  if (!kernel) return false
  const { floats, shorts } = kernel
  const forcesEnd = writeForces(floats, laws)
  const planesEnd = writePlanes(floats, laws, forcesEnd)
  floats[LAW / 4 + 3] = stepper.target

  for (let index = first; index < pool.span;) {
    const { base, from, to, motion, scratch } = loadChunk(kernel, pool, index)
    span.count = kernel.fly(from, to, forcesEnd, planesEnd) / ROW
    motion.set(scratch)
    for (let i = 0, row = 0; i < span.count; i++, row += ROW / 4) {
      const slot = shorts[2 * row + SLOT / 2]
      span.slot[i] = base + slot
      span.dt[i] = (span.until[i] = stepper.target) - scratch[slot * STRIDE + MOMENT]
      span.ax[i] = floats[row + ACCELERATION / 4]
      span.ay[i] = floats[row + ACCELERATION / 4 + 1]
      span.az[i] = floats[row + ACCELERATION / 4 + 2]
      span.keep[i] = 1 - floats[row + LOSS / 4]
      span.reach[i] = floats[row + REACH / 4]
      span.push[i] = floats[row + PUSH / 4]
    }
    stepper.scatter()
    index += to - from
  }
  return true
}
