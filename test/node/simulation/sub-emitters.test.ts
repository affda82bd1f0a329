import { createSimulation } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'
import { expectNear, play } from './support.js'

function chain(sub, parent = {}) {
  const shell = {
    name: 'shell',
    bursts: [{ count: 1 }],
    velocity: [0, 4, 0],
    lifetime: 0.51,
    subEmitters: [{ field: 'sparks', ...sub }],
    ...parent,
  }
  return createSimulation({
    version: 1,
    layers: [{ name: 'sparks', rate: 0, speed: 0, lifetime: 9 }, shell],
  } as never)
}

test.each([10, 144])('a death hands on its place, its moment and a share of its velocity at %i Hz', (hz) => {
  const sparks = play(chain({ on: 'death', count: 3, inheritVelocity: 0.5 }), 1, hz).snapshot()
  expect(sparks).toHaveLength(3)
  expectNear(
    [sparks[2].age, ...sparks[2].position, ...sparks[2].velocity],
    [0.49, 0, 2.04 + 0.98, 0, 0, 2, 0],
    1e-4,
  )
})

test('a birth sets one off, with its own birth values', () => {
  expect(
    play(chain({ on: 'birth', count: 2, lifetime: 5 }), 1)
      .snapshot()
      .map(({ lifetime }) => lifetime),
  ).toEqual([5, 5])
})

test('a collision aims the shape along the normal', () => {
  const colliders = [{ type: 'plane', position: [0, 1, 0], normal: [0, -1, 0], response: 'kill' }]
  const [spark] = play(
    chain({ on: 'collision', speed: 2, shape: { type: 'cone', angle: 0 } }, { colliders }),
    1,
  ).snapshot()
  expectNear(spark.position, [0, -0.5, 0], 1e-3)
})

test.each([24, 144])('update leaves an even trail at %i Hz', (hz) => {
  const heights = play(chain({ on: 'update', rate: 10 }, { lifetime: 0.55 }), 1, hz)
    .snapshot()
    .map(({ position }) => position[1])
  expectNear(heights, [0.4, 0.8, 1.2, 1.6, 2], 1e-4)
})

test('probability thins the events', () => {
  const { alive } = play(chain({ on: 'death', probability: 0.25 }, { seed: 1, bursts: [{ count: 2000 }] }), 1)
  expectNear([alive], [500], 60)
})

test("an effect's emit launches only the layers that nothing feeds", () => {
  const simulation = chain({ on: 'death' }, { bursts: [] })
  simulation.emit(2)
  expect(simulation.alive).toBe(2)
})

test('a cycle is refused by name', () => {
  const layer = (name, field) => ({ name, subEmitters: [{ on: 'death', field }] })
  expect(() =>
    createSimulation({ version: 1, layers: [layer('a', 'b'), layer('b', 'c'), layer('c', 'b')] } as never),
  ).toThrow('b → c → b')
})
