import { createSimulation } from 'r3f-particle-kit/core'
import { describe, expect, test, vi } from 'vitest'
import { expectNear, length, play, played } from './support.js'

const effect = (...layers) => createSimulation({ version: 1, layers } as never)
const sparks = { name: 'sparks', seed: 1, rate: 0, speed: 0, lifetime: 0.25 }
const shells = { name: 'shells', seed: 1, lifetime: 1, subEmitters: [{ on: 'death', field: 'sparks' }] }

describe('prewarm', () => {
  test('reaches the fields that sub-emitters feed, but not their own timelines', () => {
    const simulation = effect(
      { ...shells, rate: 20, prewarm: 5 },
      { ...sparks, capacity: 9, rate: 1000, delay: 1, bursts: [{ count: 1 }] },
    )
    const fed = simulation.snapshot().filter(({ lifetime }) => lifetime === 0.25)
    expect(fed.map(({ age }) => +age.toFixed(3))).toEqual([0.2, 0.15, 0.1, 0.05, 0])
  })

  test('sets off no callback', () => {
    const onDeath = vi.fn()
    const simulation = createSimulation({ rate: 10, lifetime: 0.25, prewarm: 3, onDeath })
    expect(onDeath).not.toHaveBeenCalled()
    simulation.step(1)
    expect(onDeath).toHaveBeenCalledTimes(10)
  })
})

test('a seek inside a callback does not repeat the callbacks of what it replays', () => {
  const onDeath = vi.fn(({ id }) => id === 9 && simulation.seek(0.5))
  const simulation = createSimulation({ rate: 10, lifetime: 0.05, onDeath })
  play(simulation, 1.1)
  expect(onDeath.mock.calls.length).toBeLessThanOrEqual(11)
})

test('a population that ends is the same after a seek back from beyond its end', () => {
  const config = { seed: 1, timestep: 1 / 60, count: 200, lifetime: [0.1, 0.5], speed: 1, duration: 2 }
  const simulation = createSimulation(config as never)
  simulation.seek(3)
  simulation.seek(1.25)
  expect(simulation.snapshot()).toEqual(played(config as never, 1.25).snapshot())
})

test('a population with a delay and a duration has the same ages at any frame rate', () => {
  const config = { count: 500, lifetime: [0.3, 1.5], delay: 0.11, duration: 0.9 } as const
  const ages = (hz) =>
    played(config, 1.5, hz)
      .snapshot()
      .map(({ age }) => age)
      .sort((a, b) => a - b)
  expectNear(ages(24), ages(144), 1e-4)
})

test('soft overflow counts only the living, whether or not anything has looked', () => {
  const config = { rate: 300, lifetime: [0.05, 2], capacity: 300, overflow: 'soft' } as const
  const lifetimes = (closedForm) =>
    played({ ...config, closedForm }, 5)
      .snapshot()
      .map(({ lifetime }) => lifetime)
  expect(lifetimes(true)).toEqual(lifetimes(false))
})

test('a count beyond what a pool sizes itself to gets the warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  createSimulation({ count: 1_000_001, delay: 9 })
  expect(warn.mock.calls).toEqual([[expect.stringContaining('stops growing at 1,000,000')]])
})

test('a particle that is born at the very end of a step covers no more ground than maxSpeed allows', () => {
  const particles = played({ rate: 60, speed: 10, maxSpeed: 2 }, 0.5).snapshot()
  expectNear(
    particles.map(({ position }) => length(position)),
    Array.from({ length: 30 }, (_, i) => (2 * (29 - i)) / 60),
    1e-5,
  )
  expectNear(
    particles.map(({ velocity }) => length(velocity)),
    Array(30).fill(2),
    1e-5,
  )
})

test('a burst that gave nothing still completes', () => {
  const onComplete = vi.fn()
  played({ bursts: [{ count: 5 }], capacity: 0, onComplete }, 0.1)
  expect(onComplete).toHaveBeenCalledTimes(1)
})

test('play fires a burst that went by while stopped', () => {
  const simulation = createSimulation({ bursts: [{ time: 0.1, count: 5 }] })
  simulation.stop()
  play(simulation, 1).play()
  expect(play(simulation, 0.2).alive).toBe(5)
})

test('an emit on a stopped effect sets off its sub-emitters, and nothing else', () => {
  const simulation = effect({ ...shells, rate: 20 }, { ...sparks, rate: 100 })
  simulation.stop()
  simulation.emit(3)
  expect(play(simulation, 1.1).alive).toBe(3)
  play(simulation, 1).play()
  expect(play(simulation, 0.1).alive).toBe(2 + 10)
})

test('a layer can be simulated alone, name and all, and may not feed itself', () => {
  expect(played({ ...sparks, count: 3 }, 0.1).alive).toBe(3)
  expect(() => createSimulation({ ...shells, name: 'sparks' } as never)).toThrow('sparks → sparks')
})
