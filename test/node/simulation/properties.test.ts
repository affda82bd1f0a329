import fc from 'fast-check'
import { createSimulation } from 'r3f-particle-kit/core'
import { beforeAll, expect, test, vi } from 'vitest'
import { anyConfig, carriers, linearForces, positive, rangeOf } from '../../support/arbitrary-config.js'
import { expectNear, length } from './support.js'

const steps = fc.array(fc.oneof(fc.constantFrom(0, 1e-9, 1 / 60, -1), positive(0.3)), {
  minLength: 1,
  maxLength: 12,
})
beforeAll(() => vi.spyOn(console, 'warn').mockImplementation(() => {}).mockRestore)

test('for any config and any steps, alive is within capacity and every value is finite', () => {
  const property = fc.property(
    anyConfig,
    fc.integer({ min: 0, max: 60 }),
    steps,
    (config, capacity, deltas) => {
      const simulation = createSimulation({ ...config, capacity } as never)
      simulation.emit(1, { position: [0, 0, 0], speed: 0 })
      for (const dt of deltas) {
        simulation.step(dt)
        const particles = simulation.snapshot()
        expect(particles).toHaveLength(simulation.alive)
        expect(simulation.alive).toBeLessThanOrEqual(capacity)
        expect(
          particles.every(({ position, velocity }) => [...position, ...velocity].every(Number.isFinite)),
        ).toBe(true)
        expect(
          particles.every(
            ({ id, age, lifetime }, i) => age >= 0 && age <= lifetime && !(id <= particles[i - 1]?.id),
          ),
        ).toBe(true)
      }
    },
  )
  fc.assert(property, { seed: 1, numRuns: 400 })
})

test('the closed form gives the particles that stepping gives, within 1 part in 10,000', () => {
  const config = fc.record({
    forces: linearForces,
    mass: rangeOf(0.2, 5),
    lifetime: rangeOf(0.1, 3),
    speed: rangeOf(0, 20),
    count: fc.nat(10),
  })
  const property = fc.property(config, steps, (given, deltas) => {
    const [closed, stepped] = [true, false].map((closedForm) => {
      const simulation = createSimulation({ ...given, closedForm, seed: 1, rate: 40 } as never)
      deltas.forEach(simulation.step)
      return simulation.snapshot()
    })
    expect(closed.map(({ id }) => id)).toEqual(stepped.map(({ id }) => id))
    closed.forEach(({ position, velocity }, i) => {
      const state = [...position, ...velocity]
      expectNear(state, [...stepped[i].position, ...stepped[i].velocity], 1e-4 * (1 + length(state)))
    })
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})

test('for any config, a seeded run gives the same bits again, afresh or after a seek back', () => {
  const property = fc.property(anyConfig, (given) => {
    const config = { ...given, capacity: 40, seed: 1, timestep: 1 / 32, timeScale: 1 }
    const [played, sought] = [0, 1].map(() => createSimulation(config as never))
    for (let frame = 0; frame < 8; frame++) played.step(1 / 16)
    sought.seek(1.25)
    sought.seek(0.5)
    expect(sought.snapshot()).toEqual(played.snapshot())
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
})

test('whatever carries them, the closed form puts particles within 1 part in 100 of where small steps do', () => {
  const config = fc.record(
    { ...carriers, forces: linearForces, lifetime: rangeOf(0.5, 3), speed: rangeOf(0, 5) },
    { requiredKeys: [] },
  )
  const property = fc.property(config, (given) => {
    const [closed, stepped] = [true, false].map((closedForm) => {
      const simulation = createSimulation({
        ...given,
        closedForm,
        seed: 1,
        rate: 10,
        timestep: 1 / 256,
      } as never)
      simulation.step(0.75)
      return simulation.snapshot()
    })
    expect(closed.map(({ id }) => id)).toEqual(stepped.map(({ id }) => id))
    closed.forEach(({ position }, i) =>
      expectNear(position, stepped[i].position, 0.01 * (1 + length(position))),
    )
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})
