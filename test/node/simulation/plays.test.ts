import { createSimulation, ParticleConfigError, presets } from 'r3f-particle-kit/core'
import { Euler, Object3D, Quaternion, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'

const run = (simulation, seconds, fps = 60) => {
  for (let frame = 0; frame < Math.round(seconds * fps); frame++) simulation.step(1 / fps)
  return simulation
}
const places = (handle) => handle.snapshot().map(({ position }) => position)
const expectPlaces = (actual, expected, digits = 3) => {
  expect(actual.length).toBe(expected.length)
  expect(actual.length).toBeGreaterThan(0)
  const worst = Math.max(
    ...actual.flatMap((place, i) => place.map((x, axis) => Math.abs(x - expected[i][axis]))),
  )
  expect(worst).toBeLessThan(10 ** -digits)
}
const pop = { autoPlay: false, bursts: [{ count: 3 }], speed: 1, lifetime: 1 }

describe('a play has the particles of a lone effect', () => {
  test.each(['explosion', 'fireworks', 'campfire'])('%s, whenever it starts', (name) => {
    const effect = { ...presets[name], forces: [{ type: 'gravity' }], prewarm: 0 }
    for (const fps of [20, 144]) {
      const lone = run(createSimulation({ ...effect, seed: 5 }), name === 'explosion' ? 0.5 : 3, fps)
      const shared = run(createSimulation({ ...effect, autoPlay: false }), 1, fps)
      shared.spawn({ seed: 5 })
      run(shared, name === 'explosion' ? 0.5 : 3, fps)
      const byX = (a, b) => a[0] - b[0]
      expectPlaces(places(shared).sort(byX), places(lone).sort(byX), 2)
    }
  })

  test.each(['world', 'local'])('moved, turned and scaled, in %s space, under a layer transform', (space) => {
    const layer = { name: 'a', space, bursts: [{ count: 20 }], speed: [1, 2], shape: { type: 'sphere' } }
    const plain = run(createSimulation({ version: 1, layers: [layer], seed: 2 }), 0.5)
    const inEffect = { position: [0, 1, 0], rotation: [0.3, 0.5, 0.7], scale: [1, 2, 3] }
    const shared = createSimulation({ version: 1, layers: [{ ...layer, ...inEffect }], autoPlay: false })
    const quaternion = new Quaternion().setFromEuler(new Euler(1, 2, 3))
    shared.spawn({ seed: 2, position: [5, 6, 7], quaternion, scale: 2 })
    const [outer, inner] = [new Object3D(), new Object3D()]
    outer.add(inner).position.set(5, 6, 7)
    outer.quaternion.copy(quaternion)
    outer.scale.setScalar(2)
    inner.position.fromArray(inEffect.position)
    inner.rotation.fromArray(inEffect.rotation)
    inner.scale.fromArray(inEffect.scale)
    const expected = places(plain).map((place) => inner.localToWorld(new Vector3(...place)).toArray())
    expectPlaces(places(run(shared, 0.5)), expected)
  })

  test.each([20, 144])('its `count` moves from the moment of the spawn, at %i fps', (fps) => {
    const simulation = run(createSimulation({ autoPlay: false, count: 2, velocity: [2, 0, 0] }), 0.5, fps)
    simulation.spawn()
    expectPlaces(places(run(simulation, 1, fps)), Array(2).fill([2, 0, 0]))
  })

  test.each(['world', 'local'])('it wraps in a box of its own, in %s space', (space) => {
    const shape = { type: 'box', size: [1, 0, 0] }
    const config = { autoPlay: false, space, shape, wrap: true, velocity: [1, 0, 0], count: 5 }
    const simulation = createSimulation(config)
    simulation.spawn({ position: [10, 0, 0], scale: 2 })
    simulation.spawn({ position: [-10, 0, 0] })
    const start = places(simulation)
    // Each crosses its box once a second.
    expectPlaces(places(run(simulation, 1)), start)
  })

  test('its scale multiplies a local `maxSpeed` from the first instant', () => {
    const simulation = createSimulation({ ...pop, space: 'local', speed: 5, maxSpeed: 2 })
    simulation.spawn({ scale: 3 })
    expect(Math.hypot(...simulation.snapshot()[0].velocity)).toBeCloseTo(6, 4)
  })

  test('its `count` has moved for the length of its prewarm', () => {
    const simulation = run(
      createSimulation({ autoPlay: false, count: 1, velocity: [2, 0, 0], prewarm: 3 }),
      0.5,
    )
    simulation.spawn()
    expectPlaces(places(run(simulation, 1)), [[8, 0, 0]])
  })

  test('a scale of 0 stays 0 while it follows', () => {
    const simulation = createSimulation(pop)
    simulation.spawn({ scale: 0, follow: new Object3D().translateX(2) })
    expectPlaces(places(run(simulation, 0.5)), Array(3).fill([2, 0, 0]))
  })

  test('its +y points along `direction`', () => {
    const simulation = createSimulation({ ...pop, shape: { type: 'cone', angle: 0, radius: 0 } })
    simulation.spawn({ position: [1, 0, 0], direction: [0, 0, -5] })
    expectPlaces(places(run(simulation, 0.5)), Array(3).fill([1, 0, -0.5]))
  })

  test('what its sub-emitters give has its scale, and keeps it from ending', () => {
    const onDeath = vi.fn(({ size }) => size)
    const simulation = createSimulation({
      version: 1,
      onDeath,
      layers: [
        { name: 'a', ...pop, size: 1, subEmitters: [{ on: 'death', field: 'b' }] },
        { name: 'b', rate: 0, lifetime: 1, size: 0.5 },
      ],
    })
    const play = simulation.spawn({ scale: 4 })
    expect([run(simulation, 1.9).alive, play.done]).toEqual([3, false])
    expect([run(simulation, 0.2).alive, play.done]).toEqual([0, true])
    expect(onDeath.mock.results.map(({ value }) => value)).toEqual([4, 4, 4, 2, 2, 2])
  })
})

test('plays differ from each other, and those of a seeded config replay', () => {
  const two = () => {
    const simulation = createSimulation({ ...pop, seed: 1 })
    simulation.spawn()
    simulation.spawn()
    return places(run(simulation, 0.5))
  }
  expect(two().slice(0, 3)).not.toEqual(two().slice(3))
  expect(two()).toEqual(two())
})

test('its burst is there as soon as it is spawned, and it completes once', () => {
  const simulation = createSimulation(pop)
  const onComplete = vi.fn()
  const play = simulation.spawn({ onComplete })
  expect([simulation.alive, play.done]).toEqual([3, false])
  run(simulation, 0.95)
  expect(onComplete).not.toHaveBeenCalled()
  run(simulation, 1)
  expect([simulation.alive, play.done, onComplete.mock.calls.length]).toEqual([0, true, 1])
})

test('stopping one play leaves the others, and a stopped effect still spawns', () => {
  const simulation = createSimulation({ autoPlay: false, rate: 10, lifetime: 1 })
  const [first, second] = [simulation.spawn(), simulation.spawn()]
  run(simulation, 2)
  first.stop()
  expect([run(simulation, 2).alive, first.done, second.done]).toEqual([10, true, false])
  simulation.stop()
  simulation.spawn()
  expect([run(simulation, 2).alive, second.done]).toEqual([10, true])
})

test("a layer's `stop` leaves the other layers of a play running", () => {
  const layers = ['fire', 'smoke'].map((name) => ({ name, rate: 10, lifetime: 1 }))
  const simulation = createSimulation({ version: 1, layers, autoPlay: false })
  const play = simulation.spawn()
  run(simulation, 1).layer('smoke').stop()
  run(simulation, 2)
  expect([simulation.layer('fire').alive, simulation.layer('smoke').alive, play.done]).toEqual([10, 0, false])
  simulation.layer('fire').stop()
  expect([run(simulation, 2).alive, play.done]).toEqual([0, true])
})

test('`kill` fires `onDeath` before any time has passed, and after a prewarm', () => {
  for (const prewarm of [0, 1]) {
    const onDeath = vi.fn(({ id }) => id)
    const simulation = createSimulation({ rate: 10, lifetime: 0.25, prewarm, onDeath })
    const id = simulation.emit(1)
    simulation.kill(id)
    expect(onDeath.mock.results.map(({ value }) => value)).toEqual([id])
  }
})

test('a play leaves no trail on its way to a ref that fills late', () => {
  const simulation = createSimulation({ autoPlay: false, rateOverDistance: 2 })
  const follow: { current: Object3D | null } = { current: null }
  simulation.spawn({ follow })
  run(simulation, 0.1)
  follow.current = new Object3D().translateY(40)
  expect(run(simulation, 0.1).alive).toBe(0)
  follow.current.translateY(3)
  expect(run(simulation, 0.1).alive).toBe(6)
})

test.each([{}, { ribbon: {} }, { trail: {} }])(
  'a change of `space` moves no particle of a play: %j',
  (look) => {
    const shape = { type: 'line', from: [1, 0, 0], to: [1, 0, 0] }
    const simulation = createSimulation({ ...pop, ...look, shape, speed: 0, lifetime: 9 })
    simulation.spawn({ position: [5, 0, 0], scale: 2 })
    for (const space of ['local', 'world', 'local'] as const) {
      run(simulation, 0.1).set({ space })
      expectPlaces(places(run(simulation, 0.1)), Array(3).fill([7, 0, 0]))
    }
    simulation.emit(1)
    expect(simulation.alive).toBe(4)
  },
)

test('stopping a play takes away a `count` that would never die', () => {
  const simulation = createSimulation({ autoPlay: false, count: 5 })
  const play = simulation.spawn()
  expect(run(simulation, 1).alive).toBe(5)
  play.stop()
  expect([run(simulation, 0.1).alive, play.done]).toEqual([0, true])
})

test('`follow` moves the births of a world play, and carries all of a local one', () => {
  const afterMove = (space) => {
    const target = new Object3D()
    const bursts = [{ count: 1 }, { time: 0.5, count: 1 }]
    const simulation = createSimulation({
      autoPlay: false,
      space,
      bursts,
      speed: 0,
      shape: { type: 'line', from: [1, 0, 0], to: [1, 0, 0] },
    })
    simulation.spawn({ follow: target })
    run(simulation, 0.25)
    target.position.y = 3
    target.rotation.y = Math.PI / 2
    return places(run(simulation, 0.5))
  }
  expectPlaces(afterMove('world'), [
    [1, 0, 0],
    [0, 3, -1],
  ])
  expectPlaces(afterMove('local'), [
    [0, 3, -1],
    [0, 3, -1],
  ])
})

test('a play that a callback spawns starts at the same moment in every layer', () => {
  const layers = ['a', 'b'].map((name) => ({ name, ...pop }))
  const simulation = createSimulation({
    version: 1,
    layers,
    onDeath: ({ id }) => id === 0 && !again && (again = simulation.spawn()),
  })
  let again
  simulation.spawn()
  const ages = run(simulation, 1.5)
    .snapshot()
    .map(({ age }) => age)
  expect(ages).toEqual(Array(6).fill(expect.closeTo(0.5, 4)))
})

test('`autoPlay: false` waits for `play`, which leaves the running plays alone', () => {
  const onComplete = vi.fn()
  const simulation = run(createSimulation({ ...pop, onComplete }), 2)
  expect([simulation.alive, onComplete.mock.calls.length]).toEqual([0, 0])
  simulation.spawn()
  simulation.play()
  expect(run(simulation, 0.5).alive).toBe(6)
  run(simulation, 1)
  expect(onComplete).toHaveBeenCalledOnce()
})

test('`restart` ends the plays', () => {
  const simulation = createSimulation(pop)
  const play = simulation.spawn()
  run(simulation, 0.5).restart()
  expect([simulation.alive, play.done]).toEqual([3, true])
})

test('past 8,192 plays at once, a spawn is refused and the rest go on', () => {
  const simulation = createSimulation(pop)
  for (let i = 0; i < 8192; i++) simulation.spawn()
  expect(() => simulation.spawn()).toThrow(/8192 plays/)
  expect(run(simulation, 0.5).alive).toBe(3 * 8192)
  run(simulation, 0.6).spawn()
  expect(simulation.alive).toBe(3)
})

test.each([
  [{ position: [0, NaN, 0] }, 'position'],
  [{ direction: [0, 0, 0] }, 'direction'],
  [{ quaternion: [0, 0, 0] }, 'quaternion'],
  [{ direction: [0, 1, 0], quaternion: [0, 0, 0, 1] }, 'together'],
  [{ scale: -1 }, 'scale'],
  [{ color: 'blurple' }, 'color'],
  [{ positon: [0, 0, 0] }, 'position'],
  [{ onComplete: 1 }, 'onComplete'],
  [7, 'object'],
])('%j is refused, and starts nothing', (options, named) => {
  const simulation = createSimulation(pop)
  expect(() => simulation.spawn(options)).toThrow(ParticleConfigError)
  expect(() => simulation.spawn(options)).toThrow(named)
  expect(run(simulation, 0.1).alive).toBe(0)
})

describe('a sub-emitter with `play`', () => {
  const effect = (on, child) => ({
    version: 1,
    seed: 1,
    layers: [
      {
        name: 'shell',
        bursts: [{ count: 1 }],
        velocity: [2, 0, 0],
        lifetime: 1.03,
        subEmitters: [{ on, field: 'child', play: true }],
      },
      { name: 'child', speed: 0, lifetime: 5, ...child },
    ],
  })

  test.each([20, 144])('runs the timeline from the moment and place of the event, at %i fps', (fps) => {
    const bursts = [{ count: 1 }, { time: 0.5, count: 1 }]
    const child = run(createSimulation(effect('death', { bursts })), 2, fps).layer('child')
    expectPlaces(places(child), Array(2).fill([2.06, 0, 0]))
    expect(child.snapshot().map(({ age }) => age)).toEqual([expect.closeTo(0.97, 4), expect.closeTo(0.47, 4)])
  })

  test.each([20, 144])('on `birth` follows the particle until it dies, at %i fps', (fps) => {
    const simulation = run(createSimulation(effect('birth', { rate: 9 })), 2, fps)
    expectPlaces(
      places(simulation),
      Array.from({ length: 9 }, (_, i) => [(2 * (i + 1)) / 9, 0, 0]),
    )
  })

  test('ends with the `stop` of the play that set it off', () => {
    const simulation = createSimulation({ ...effect('death', { rate: 10, lifetime: 1 }), autoPlay: false })
    const play = simulation.spawn()
    expect(run(simulation, 3).alive).toBe(10)
    play.stop()
    expect([run(simulation, 1.1).alive, play.done]).toEqual([0, true])
  })

  test('does not start once `onDeath` has stopped the effect', () => {
    const simulation = createSimulation({
      ...effect('death', { rate: 10 }),
      onDeath: () => simulation.stop(),
    })
    expect(run(simulation, 3).alive).toBe(0)
  })

  test('is the same after a seek back', () => {
    const simulation = createSimulation({ ...effect('birth', { rate: 9, speed: 1 }), timestep: 1 / 60 })
    simulation.seek(0.9)
    const first = places(simulation)
    simulation.seek(3)
    simulation.seek(0.9)
    expectPlaces(places(simulation), first, 6)
  })
})
