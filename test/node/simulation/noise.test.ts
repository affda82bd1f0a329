import { createSimulation } from 'r3f-particle-kit/core'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { runField } from '../render/fixtures.js'
import { expectNear, length, mean, play, played, type Config } from './support.js'

const cloud = { count: 2000, lifetime: Infinity, shape: { type: 'box', size: [20, 20, 20] } } as const
const jet = { rate: 50, lifetime: 2, speed: [1, 2], forces: [{ type: 'gravity' }] } as const

function offsets(config: Config, noise: object, seconds = 1) {
  const [plain, noisy] = [config, { ...config, noise }].map((each) => played(each, seconds).snapshot())
  return noisy.map(({ position }, i) => position.map((part, axis) => part - plain[i].position[axis]))
}

test.each([1, 4])('noise of %i octaves displaces by up to about its strength, and to no side', (octaves) => {
  const moves = offsets(cloud, { strength: 2, octaves })
  expect(Math.max(...moves.map(length)) / 2).toBeGreaterThan(0.6)
  expect(Math.max(...moves.map(length)) / 2).toBeLessThan(1.3)
  for (const axis of [0, 1, 2]) expect(Math.abs(mean(moves.map((move) => move[axis])))).toBeLessThan(0.08)
})

test('noise leaves the velocity alone, and is the same at 20 and 144 frames a second, stepped or not', () => {
  const noise = { strength: 1, octaves: 2 }
  const velocities = (config: Config) =>
    played(config, 1)
      .snapshot()
      .flatMap(({ velocity }) => velocity)
  expect(velocities({ ...jet, noise })).toEqual(velocities(jet))
  const [slow, fast] = [20, 144].map((hz) =>
    played({ ...jet, noise, closedForm: hz === 20 }, 1, hz)
      .snapshot()
      .flatMap(({ position }) => position),
  )
  expectNear(slow, fast, 1e-3)
})

test('neighbours move together, unless the noise is independent', () => {
  const speck = { ...cloud, count: 50, shape: { type: 'box', size: [0.01, 0.01, 0.01] } } as const
  const spread = (noise: object) => {
    const xs = offsets(speck, noise).map(([x]) => x)
    return Math.max(...xs) - Math.min(...xs)
  }
  expect(spread({ strength: 1 })).toBeLessThan(0.05)
  expect(spread({ strength: 1, independent: true })).toBeGreaterThan(0.5)
})

test('overLife and axes multiply the displacement', () => {
  const burst = { bursts: [{ time: 0, count: 20 }], lifetime: 4 }
  const whole = offsets(burst, { strength: 1 }).flatMap(([x, , z]) => [x / 4, 0, z / 2])
  expectNear(offsets(burst, { strength: 1, overLife: [0, 1], axes: [1, 0, 2] }).flat(), whole, 1e-5)
})

test('a particle dies where it is drawn', () => {
  const config = { seed: 1, bursts: [{ time: 0, count: 1 }], noise: { strength: 3 } }
  let place: number[] = []
  play(
    createSimulation({ ...config, lifetime: 0.625, onDeath: ({ position }) => (place = [...position]) }),
    1,
    20,
  )
  expectNear(place, played({ ...config, lifetime: 9 }, 0.625, 16).snapshot()[0].position, 1e-4)
})

test('the culling sphere and the depth sort go by the drawn places', () => {
  const { backend, frame, step } = runField({
    ...jet,
    seed: 1,
    size: 0,
    sort: 'depth',
    noise: { strength: 9 },
  })
  for (let i = 0; i < 10; i++) step(0.1)
  const places = backend.snapshot().map(({ position }) => position)
  expect(places.filter((place) => !frame.bounds.sphere.containsPoint(new Vector3(...place)))).toEqual([])
  expectNear([...frame.places.floats.subarray(0, 3 * places.length)], places.flat(), 1e-5)
})
