import fc from 'fast-check'
import { Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { runField } from './fixtures.js'

const number = (min: number, max: number) => fc.double({ min, max, noNaN: true })
const vector = fc.tuple(number(-9, 9), number(-9, 9), number(-9, 9))
const gravity = [{ type: 'gravity' }] as const

test('the culling sphere holds every living particle, under any law with a closed form', () => {
  const law = fc.record({
    acceleration: vector,
    force: vector,
    velocity: vector,
    coefficient: fc.constantFrom(0, 0.01, 1, 300),
    heaviest: number(0.2, 5),
    capacity: fc.constantFrom(undefined, 40, 400),
    closedForm: fc.boolean(),
  })
  fc.assert(
    fc.property(law, ({ acceleration, force, velocity, coefficient, heaviest, capacity, closedForm }) => {
      const { backend, frame, step } = runField({
        ...{ seed: 1, rate: 150, lifetime: [0.1, 1.5], speed: [0, 5], size: 0.2, mass: [0.2, heaviest] },
        ...{ capacity, closedForm, overflow: 'oldest', shape: { type: 'box', size: [2, 1, 3] } },
        forces: [
          { type: 'gravity', acceleration },
          { type: 'constant', force },
          { type: 'wind', velocity, coefficient },
        ],
      })
      for (let i = 0; i < 40; i++) {
        step(0.1)
        const { center, radius } = frame.bounds.sphere
        const reaches = backend
          .snapshot()
          .map(({ position }) => center.distanceTo(new Vector3(...position)) + 0.1)
        expect(Math.max(...reaches)).toBeLessThan(radius)
      }
    }),
    { seed: 4, numRuns: 40 },
  )
})

test('a fountain in closed form is bounded at most half as wide again as when it is stepped', () => {
  const [closed, stepped] = [true, false].map((closedForm) => {
    const shape = { type: 'cone', angle: 0.4 } as const
    const { frame, step } = runField({
      rate: 2000,
      lifetime: [1.5, 2.5],
      speed: [4, 8],
      shape,
      forces: gravity,
      closedForm,
      seed: 1,
    })
    for (let i = 0; i < 300; i++) step(1 / 30)
    return frame.bounds.sphere.radius
  })
  expect(closed / stepped).toBeGreaterThanOrEqual(1)
  expect(closed / stepped).toBeLessThan(1.5)
})

test('in closed form a frame looks at about as many particles as were born in it', () => {
  const { pool, step } = runField({ rate: 6000, lifetime: 2, forces: gravity, capacity: 12_000 })
  for (let i = 0; i < 150; i++) step(1 / 60)
  const looks = vi.spyOn(pool, 'lives')
  for (let i = 0; i < 60; i++) step(1 / 60)
  // Each birth twice at most, and each death once.
  expect(looks.mock.calls.length).toBeLessThan(3.2 * 6000)
})

test('the sphere is empty once the last particle has died', () => {
  const { frame, step } = runField({ bursts: [{ time: 0, count: 9 }], lifetime: 1 })
  step(0.5)
  expect(frame.bounds.sphere.isEmpty()).toBe(false)
  step(0.6)
  expect([frame.count, frame.bounds.sphere.isEmpty()]).toEqual([0, true])
})
