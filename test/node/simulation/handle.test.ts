import { createSimulation, parseEffect, serializeEffect } from 'r3f-particle-kit/core'
import { expect, test, vi } from 'vitest'

const two = { version: 1, seed: 1, layers: ['a', 'b'].map((name) => ({ name, rate: 10, lifetime: 9 })) }

test('`emit` returns the id of its first particle, or −1', () => {
  const simulation = createSimulation({ rate: 0, capacity: 5 })
  expect([simulation.emit(2), simulation.emit(3), simulation.emit(1)]).toEqual([0, 2, -1])
})

test.each([true, false])('`kill` ends one particle where it is, with closedForm %s', (closedForm) => {
  const deaths = []
  const simulation = createSimulation({
    version: 1,
    closedForm,
    onDeath: ({ id, age, position }) => deaths.push([id, age, position[0]]),
    layers: [
      { name: 'a', rate: 0, velocity: [2, 0, 0], subEmitters: [{ on: 'death', field: 'b', count: 4 }] },
      { name: 'b', rate: 0 },
    ],
  })
  const id = simulation.emit(3)
  simulation.step(0.5)
  expect([simulation.kill(id + 1), simulation.layer('a').kill(id + 1), simulation.kill(99)]).toEqual([
    true,
    false,
    false,
  ])
  expect(deaths).toEqual([[1, expect.closeTo(0.5), expect.closeTo(1)]])
  simulation.step(0.1)
  expect(
    simulation
      .layer('a')
      .snapshot()
      .map((each) => each.id),
  ).toEqual([0, 2])
  expect(simulation.layer('b').alive).toBe(4)
})

test('a member of a `count` that is killed is replaced', () => {
  const simulation = createSimulation({ count: 3 })
  simulation.kill(1)
  expect(simulation.snapshot().map(({ id }) => id)).toEqual([0, 2, 3])
})

test('`read` says what `snapshot` does, as far as the shortest array reaches', () => {
  const simulation = createSimulation({ ...two, forces: [{ type: 'gravity' }] })
  simulation.step(1)
  const all = simulation.snapshot()
  const [position, velocity, age, id] = [60, 47, 30, 30].map((length) => new Float64Array(length))
  expect(simulation.read({ position, velocity, age, id })).toBe(15)
  expect([...velocity.subarray(0, 45)]).toEqual(all.slice(0, 15).flatMap((each) => each.velocity))
  expect(simulation.read({ position, age, id })).toBe(20)
  expect([...position]).toEqual(all.flatMap((each) => each.position))
  expect([...age.subarray(0, 20)]).toEqual(all.map((each) => each.age))
  expect([...id.subarray(0, 20)]).toEqual(all.map((each) => each.id))
  expect(() => simulation.read({ positions: position })).toThrow('position')
})

test('a spring pulls a particle to the `home` that `emit` gave it', () => {
  const simulation = createSimulation({
    rate: 0,
    lifetime: 9,
    forces: [{ type: 'spring', stiffness: 100, damping: 20 }],
  })
  simulation.emit(1, { home: [1, 2, 3] })
  simulation.step(3)
  expect(simulation.snapshot()[0].position).toEqual([1, 2, 3].map((x) => expect.closeTo(x, 3)))
})

test('`set` adds up, a layer wins over its effect, and `null` takes it back', () => {
  const simulation = createSimulation(two)
  const born = () => {
    simulation.clearParticles()
    simulation.step(1)
    return ['a', 'b'].map((name) => simulation.layer(name).alive)
  }
  simulation.layer('b').set({ rate: 5 })
  simulation.set({ rate: 20 })
  simulation.set({ size: 2 })
  expect(born()).toEqual([20, 5])
  expect(() => simulation.set({ rate: 1, size: -1 })).toThrow('size')
  expect(born()).toEqual([20, 5])
  simulation.set(null)
  simulation.layer('b').set(null)
  expect(born()).toEqual([10, 10])
  expect(() => simulation.layer('c')).toThrow('"c"')
})

test('a layer is placed within its effect, live', () => {
  const onDeath = vi.fn(({ size }) => size)
  const layer = {
    name: 'a',
    rate: 0,
    lifetime: 1.5,
    size: 1,
    velocity: [0, 1, 0],
    position: [1, 0, 0],
    rotation: [0, 0, Math.PI / 2],
    scale: 2,
  }
  const simulation = createSimulation({ version: 1, layers: [layer], onDeath })
  simulation.emit(1)
  simulation.layer('a').set({ position: [0, 0, 5] })
  simulation.emit(1)
  simulation.step(1)
  expect(simulation.snapshot().flatMap(({ position }) => position)).toEqual(
    [-1, 0, 0, -2, 0, 5].map((x) => expect.closeTo(x, 5)),
  )
  simulation.step(1)
  expect(onDeath).toHaveLastReturnedWith(2)
})

test('a file stores a picture that several layers use once, and reads back the same', () => {
  const texture = `data:image/png;base64,${'A'.repeat(400)}`
  const effect = { version: 1, base: './', layers: ['a', 'b'].map((name) => ({ name, texture })) }
  const text = serializeEffect(effect)
  expect(text.split(texture).length).toBe(2)
  expect(parseEffect(text)).toEqual(effect)
  expect(() => parseEffect(text.replace('"image1":', '"other":'))).toThrow('image1')
})
