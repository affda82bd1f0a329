import fc from 'fast-check'
import { createSimulation } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'
import { FREE } from '../../../src/simulation/pool/owner.js'
import { Ring } from '../../../src/simulation/pool/ring.js'
import { runField } from '../render/fixtures.js'

test('closing the holes keeps every value and the order, and moves nothing that is younger than the last hole', () => {
  const attribute = { name: 'wide', width: 2, planes: 3, integer: true }
  const property = fc.property(
    fc.nat(),
    fc.nat(3000),
    fc.array(fc.boolean(), { minLength: 1 }),
    (tail, span, holes) => {
      const ring = new Ring()
      ring.use([attribute])
      ring.compact(3000)
      ring.tail = tail % ring.slots
      const { words } = ring.column(attribute)
      const parts = (slot) =>
        [0, 1, 2, 3, 4, 5].map((part) => 2 * ((part >> 1) * ring.slots + slot) + (part & 1))
      const kept = []
      for (let i = 0; i < span; i++) {
        const slot = ring.append(i)
        parts(slot).forEach((at, part) => (words[at] = 6 * i + part))
        if (i < span - 1 && holes[i % holes.length]) ring.release(slot)
        else kept.push([i, 6 * i, 6 * i + 1, 6 * i + 2, 6 * i + 3, 6 * i + 4, 6 * i + 5].join())
      }
      const head = ring.slotAt(ring.span)
      ring.compact()
      const slots = Array.from({ length: ring.span }, (_, index) => ring.slotAt(index))
      expect(slots.map((slot) => [ring.owner[slot], ...parts(slot).map((at) => words[at])].join())).toEqual(
        kept,
      )
      expect(ring.owner.filter((owner) => owner !== FREE)).toHaveLength(kept.length)
      expect(ring.slotAt(ring.span)).toBe(head)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 25 })
})

test('a steady rate has all its slots before a quarter of its particles are born', () => {
  const { pool, step } = runField({ rate: 100_000, lifetime: [1.5, 2.5] })
  for (let i = 0; i < 30; i++) step(1 / 60)
  const { slots } = pool
  for (let i = 0; i < 30; i++) step(0.1)
  expect(pool.slots).toBe(slots)
})

test('a particle in closed form keeps to x = v t over several epochs', () => {
  const simulation = createSimulation({
    bursts: [{ time: 100, count: 1 }],
    velocity: [1, 0, 0],
    lifetime: 1000,
  })
  for (const time of [127, 129, 255, 257, 385, 520]) {
    simulation.seek(time)
    expect(simulation.snapshot()[0].position[0]).toBeCloseTo(time - 100, 3)
  }
})
