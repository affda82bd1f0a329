import { createSimulation, ParticleConfigError } from 'r3f-particle-kit/core'
import { expect, test, vi } from 'vitest'
import { fullKit } from '../../../src/features/full-kit.js'
import { Field } from '../../../src/simulation/field.js'
import { CHECKPOINT_BYTES, Checkpoints } from '../../../src/simulation/time/checkpoints.js'
import { expectNear, play, played } from './support.js'

const timestep = 1 / 60
const forces = [{ type: 'gravity' }, { type: 'turbulence', strength: 3 }, { type: 'jitter' }]
const colliders = [{ type: 'plane', position: [0, -1, 0], friction: 0.2 }]
const subEmitters = [
  { on: 'death', field: 'sparks', count: 3, inheritVelocity: 0.5 },
  { on: 'collision', field: 'sparks', probability: 0.5 },
  { on: 'update', field: 'smoke', rate: 7 },
]
const effect = {
  version: 1,
  layers: [
    {
      name: 'sparks',
      seed: 2,
      rate: 0,
      lifetime: [0.2, 0.9],
      forces: forces.slice(0, 2),
      colliders,
      capacity: 60,
      overflow: 'oldest',
    },
    {
      name: 'shells',
      seed: 1,
      timestep,
      rate: 20,
      count: 5,
      prewarm: 0.5,
      speed: [1, 5],
      lifetime: [0.3, 1.2],
      forces,
      colliders,
      subEmitters,
    },
    {
      name: 'smoke',
      seed: 3,
      bursts: [{ count: 4, cycles: Infinity, interval: 0.7 }],
      forces: [{ type: 'drag' }],
    },
  ],
} as never

test('playing to t, at any frame rate, and seeking there from anywhere give the same bits', () => {
  const expected = play(createSimulation(effect), 4).snapshot()
  expect(expected.length).toBeGreaterThan(200)
  for (const hz of [7, 144]) expect(play(createSimulation(effect), 4, hz).snapshot()).toEqual(expected)
  const simulation = createSimulation(effect)
  for (const from of [0, 1.234, 9, 4.01, 0.2, 6.6, 3.99]) {
    simulation.seek(from)
    simulation.seek(4)
    expect(simulation.snapshot()).toEqual(expected)
  }
})

const paced = (...scales) =>
  ({
    version: 1,
    layers: [
      ...effect.layers.map((layer, i) => ({ ...layer, timeScale: scales[i] })),
      { name: 'apart', seed: 4, timestep, timeScale: scales[3] },
    ],
  }) as never

test.each([
  [1, 0.5, 2, 0.25],
  [2, 3, 0.7, 1.3],
])('layers with timeScales %d, %d, %d and %d seek to where they play', (...scales) => {
  const expected = play(createSimulation(paced(...scales)), 4).snapshot()
  expect(expected.length).toBeGreaterThan(100)
  for (const hz of [7, 144])
    expect(play(createSimulation(paced(...scales)), 4, hz).snapshot()).toEqual(expected)
  const simulation = createSimulation(paced(...scales))
  for (const from of [0, 1.234, 9, 4.01, 0.2, 6.6, 3.99]) {
    simulation.seek(from * scales[0])
    simulation.seek(4 * scales[0])
    expect(simulation.snapshot()).toEqual(expected)
  }
})

test.each([7, 60, 'seek'])('a slower layer gets a death when it happens: %s', (hz) => {
  const simulation = createSimulation({
    version: 1,
    layers: [
      { name: 'shell', bursts: [{ count: 1 }], lifetime: 0.9, subEmitters: [{ on: 'death', field: 'slow' }] },
      { name: 'slow', rate: 0, timeScale: 0.25 },
    ],
  })
  if (hz === 'seek') simulation.seek(3)
  else play(simulation, 3, hz)
  expectNear(
    simulation.snapshot().map(({ age }) => age),
    [(3 - 0.9) * 0.25],
    1e-5,
  )
})

test('forward costs only the difference, and back only the way from a checkpoint', () => {
  const apply = vi.fn()
  const simulation = createSimulation({ count: 1, timestep, forces: [{ type: 'custom', apply }] })
  const stepsTo = (time) => {
    apply.mockClear()
    simulation.seek(time)
    return apply.mock.calls.length
  }
  expect([stepsTo(20), stepsTo(21)]).toEqual([1200, 60])
  expect(stepsTo(15.3)).toBeLessThan(35)
  expect(stepsTo(20.9)).toBeLessThan(35)
})

test('an emit leaves no history for a backward seek', () => {
  const simulation = played({ timestep, lifetime: 9 }, 1)
  simulation.emit(7)
  simulation.seek(5)
  expect(simulation.alive).toBe(107)
  simulation.seek(3)
  expect(simulation.snapshot()).toEqual(played({ timestep, lifetime: 9 }, 3).snapshot())
})

test('a backward seek repeats no callback', () => {
  const onDeath = vi.fn()
  played({ rate: 10, lifetime: 1, onDeath }, 3).seek(2.5)
  expect(onDeath).toHaveBeenCalledTimes(20)
})

test('checkpoints thin out to stay within their bound', () => {
  const field = new Field(fullKit)
  vi.spyOn(field.backend, 'bytes', 'get').mockReturnValue(CHECKPOINT_BYTES / 10)
  const checkpoints = new Checkpoints([field])
  for (let now = 0; now < 500; now += 0.25) checkpoints.offer(now)
  const kept = new Set(
    Array.from({ length: 500 }, (_, time) => checkpoints.before(time)?.time).filter(Boolean),
  )
  expect(kept.size).toBeLessThanOrEqual(10)
  expect(kept.size).toBeGreaterThanOrEqual(4)
})

test('an absurd time or prewarm is refused, and changes nothing', () => {
  const heavy = { rate: 100_000, forces: [{ type: 'turbulence' }] } as const
  expect(() => createSimulation({ prewarm: 1e9 })).toThrow(ParticleConfigError)
  expect(() => createSimulation({ time: 1e12 })).toThrow('time: 1000000000000')
  expect(() => createSimulation({ ...heavy, prewarm: 600 })).toThrow('prewarm: 600 is too far')
  const simulation = played(heavy, 1 / 60)
  expect(() => simulation.seek(80_000)).toThrow('time: 80000 is too far')
  expect(() => simulation.seek(-1)).toThrow(ParticleConfigError)
  expect(simulation.alive).toBe(1666)
})

test('what sub-emitters bring and what springs cost count towards an absurd jump', () => {
  const fed = (prewarm) =>
    createSimulation({
      version: 1,
      layers: [
        { name: 'few', rate: 100, prewarm, subEmitters: [{ on: 'update', field: 'many', count: 50 }] },
        { name: 'many', rate: 0, closedForm: false },
      ],
    })
  expect(() => fed(0).seek(3000)).toThrow('time: 3000 is too far')
  expect(() => fed(600)).toThrow('prewarm: 600 is too far')
  const stiff = createSimulation({ count: 1000, forces: [{ type: 'spring', stiffness: 900_000 }] })
  expect(() => stiff.seek(3000)).toThrow('time: 3000 is too far')
})

test('time holds a simulation at that instant', () => {
  expect(played({ time: 1.5, timestep }, 1).snapshot()).toEqual(played({ timestep }, 1.5).snapshot())
})

test.each([true, false])(
  'after hours with stalls, ages and places are still exact, with closedForm %s',
  (closedForm) => {
    const simulation = createSimulation({
      closedForm,
      rate: 2,
      lifetime: 1.9,
      velocity: [1, 0, 0],
      forces: [{ type: 'gravity' }],
    })
    for (let i = 0; i < 144; i++) for (const dt of [49, 0, -1, 1]) simulation.step(dt)
    const particles = play(simulation, 0.25).snapshot()
    const ages = [1.75, 1.25, 0.75, 0.25]
    expectNear(
      particles.flatMap(({ age, position }) => [age, ...position]),
      ages.flatMap((age) => [age, age, -4.9 * age * age, 0]),
      2e-4,
    )
    expect(particles[3].id).toBe(14_399)
  },
)
