import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packStream } from '../../../src/render/particles/pack-stream.js'
import { STRIDE } from '../../../src/simulation/pool/layout.js'
import { Pool } from '../../../src/simulation/pool/pool.js'
import { pack } from '../../../src/simulation/simd/pack.js'

/** A ring whose span starts anywhere and has holes. */
function poolOf(slots: number, tail: number, fullness: number, values: number[]) {
  const pool = new Pool()
  pool.compact(slots)
  pool.tail = tail % pool.slots
  pool.motion.floats.set(pool.motion.floats.map((_, i) => values[i % values.length] * Math.sin(i)))
  for (let i = 0; i < (fullness * pool.slots) / 100; i++) {
    const slot = pool.append(0)
    if (pool.motion.floats[slot * STRIDE + 3] > 100) pool.release(slot)
  }
  return pool
}

test("the SIMD pack gives the reference's stream and extent to the bit, and its top speed within 1 part in 10⁶", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 1500 }),
    fc.nat(),
    fc.nat(100),
    fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: 1 }),
    fc.constantFrom(4, 7, 8),
    (slots, tail, fullness, values, stride) => {
      const pool = poolOf(slots, tail, fullness, values)
      const [fast, reference] = [pack, packStream].map((run) => {
        const out = new Float32Array(pool.held * stride)
        const extent = new Float64Array(7)
        expect(run(pool, out, stride, extent)).not.toBe(false)
        // The eighth float is padding.
        return {
          stream: out.filter((_, i) => i % stride < 7).join(),
          box: extent.slice(0, 6),
          speed: extent[6],
        }
      })
      expect(fast.stream).toBe(reference.stream)
      expect(fast.box).toEqual(reference.box)
      expect(Math.abs(fast.speed - reference.speed)).toBeLessThanOrEqual(1e-6 * reference.speed)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 150 })
})
