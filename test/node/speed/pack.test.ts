import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pack } from '../../../src/simd/pack.js'
import { packStream } from '../../../src/simulation/pack-stream.js'
import { POSITION, VELOCITY } from '../../../src/simulation/pool/attributes.js'
import { Pool } from '../../../src/simulation/pool/pool.js'

/** A ring whose span starts anywhere and has holes. */
function poolOf(slots: number, tail: number, fullness: number, values: number[]) {
  const pool = new Pool()
  pool.compact(slots)
  pool.tail = tail % pool.slots
  const valueAt = (i) => values[i % values.length] * Math.sin(i)
  for (let i = 0; i < Math.floor((fullness * pool.slots) / 100); i++) {
    const slot = pool.append(0)
    ;[...POSITION, ...VELOCITY].forEach((each, k) => (pool.column(each).floats[slot] = valueAt(8 * slot + k)))
    if (valueAt(8 * slot + 7) > 100) pool.release(slot)
  }
  return pool
}

test("the SIMD pack gives the reference's stream and extent to the bit, and its top speed within 1 part in 10⁶", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 1500 }),
    fc.nat(),
    fc.oneof(fc.nat(100), fc.constant(100)),
    fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: 1 }),
    fc.constantFrom(4, 7, 8),
    (slots, tail, fullness, values, stride) => {
      const pool = poolOf(slots, tail, fullness, values)
      const attribute = { name: 'stream', width: stride, scratch: true }
      const after = { name: 'after', initial: 7 }
      pool.use([attribute, after])
      const column = pool.column(attribute)
      const paths = [
        (extent) => expect(pack(pool, column, stride, extent)).toBe(true),
        (extent) => packStream(pool, column.floats, stride, extent),
      ]
      const [fast, reference] = paths.map((run) => {
        const extent = new Float64Array(7)
        column.floats.fill(0)
        run(extent)
        // The eighth float is padding.
        const stream = column.floats.subarray(0, pool.held * stride).filter((_, i) => i % stride < 7)
        return { stream: stream.join(), box: extent.slice(0, 6).join(), speed: extent[6] }
      })
      expect(fast.stream).toBe(reference.stream)
      expect(fast.box).toEqual(reference.box)
      expect(Math.abs(fast.speed - reference.speed)).toBeLessThanOrEqual(1e-6 * reference.speed)
      pool.forEach((slot) => expect(pool.column(after).floats[slot]).toBe(7))
    },
  )
  fc.assert(property, { seed: 1, numRuns: 150 })
})
