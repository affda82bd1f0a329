import { createSimulation } from 'r3f-particle-kit/core'
import { describe, expect, test, vi } from 'vitest'
import { expectNear, length, mean, play, played } from './support.js'

const ages = (simulation) => simulation.snapshot().map(({ age }) => age)

describe('rate', () => {
  test('birth k comes at k / rate, with the age and place that this gives it', () => {
    const simulation = played({ rate: 7, lifetime: 9, velocity: [2, 0, 0] }, 1.1, 10)
    const expected = [1, 2, 3, 4, 5, 6, 7].map((k) => 1.1 - k / 7)
    expectNear(ages(simulation), expected, 1e-6)
    expectNear(
      simulation.snapshot().map(({ position }) => position[0] / 2),
      expected,
      1e-6,
    )
  })

  test('half a birth a second is not lost at 144 Hz', () => {
    expectNear(ages(played({ rate: 0.5, lifetime: 99 }, 7, 144)), [5, 3, 1], 1e-5)
  })

  test('by default it is 20 a second at speed 1, living 2 seconds', () => {
    const particles = played({}, 5).snapshot()
    expect(particles).toHaveLength(40)
    expectNear(
      particles.map(({ velocity }) => length(velocity)),
      Array(40).fill(1),
      1e-6,
    )
  })

  test.each(['skip', 'oldest', 'soft'] as const)(
    'a rate of 10¹³ does no more than fill the pool (%s)',
    (overflow) => {
      const { alive } = played({ rate: 1e13, capacity: 500, overflow }, 0.5)
      expect(alive).toBeLessThanOrEqual(500)
      expect(alive).toBeGreaterThan(450)
    },
  )

  test('a pool with no capacity stops at 1,000,000, with one warning', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    expect(played({ rate: 1e13 }, 3 / 60).alive).toBe(1_000_000)
    expect(warn).toHaveBeenCalledOnce()
    warn.mockRestore()
  })
})

test.each([
  ['in closed form', {}],
  ['stepped', { closedForm: false }],
  ['as a standing population', { count: 50, rate: 0, bursts: [] }],
  ['under jitter', { forces: [{ type: 'jitter', strength: 0.02 }] }],
  [
    'bouncing',
    {
      colliders: [{ type: 'plane', position: [0, -1, 0], restitution: 0.8, friction: 0.05 }],
      forces: [{ type: 'gravity' }],
    },
  ],
])('one seed gives the same particles at 24, 60 and 144 Hz, %s', (_name, extra) => {
  const config = {
    rate: 37,
    bursts: [{ time: 0.7, count: 5, cycles: 3, interval: 0.9 }],
    speed: [2, 5],
    lifetime: [0.5, 1.5],
    mass: [1, 2],
    forces: [{ type: 'gravity' }, { type: 'drag', coefficient: 0.4 }],
    ...extra,
  }
  const [reference, ...others] = [60, 24, 144].map((hz) => played(config as never, 3, hz).snapshot())
  expect(reference.length).toBeGreaterThan(30)
  for (const particles of others) {
    expect(particles.map(({ id }) => id)).toEqual(reference.map(({ id }) => id))
    expectNear(
      particles.flatMap(({ position }) => position),
      reference.flatMap(({ position }) => position),
      1e-3,
    )
  }
})

test('other seeds, and instances with none, differ', () => {
  const velocity = (seed) => played({ seed }, 0.1).snapshot()[0].velocity
  expect(velocity(0.1)).not.toEqual(velocity(0.2))
  expect(velocity(undefined)).not.toEqual(velocity(undefined))
})

describe('count', () => {
  test('is there from the start, still and immortal', () => {
    const simulation = createSimulation({ count: 30 })
    expect(simulation.alive).toBe(30)
    expect(play(simulation, 1).snapshot()[29]).toMatchObject({
      id: 29,
      velocity: [0, 0, 0],
      lifetime: Infinity,
    })
  })

  test.each([[{ lifetime: [0.1, 0.4] }], [{ lifetime: 0.001 }], [{ preset: 'fountain' }]])(
    'stays whole while particles die: %j',
    (config) => {
      const simulation = createSimulation({ count: 200, ...config } as never)
      for (let frame = 0; frame < 180; frame++) {
        expect(simulation.alive).toBe(200)
        simulation.step(1 / 60)
      }
      expect(simulation.snapshot()[0].id).toBeGreaterThan(199)
    },
  )

  test('first ages are spread evenly over the life', () => {
    const first = ages(createSimulation({ seed: 1, count: 2000, lifetime: 4 }))
    expect(mean(first)).toBeCloseTo(2, 0.7)
    expect(first.filter((age) => age < 1).length / 2000).toBeCloseTo(0.25, 1.2)
  })
})

describe('the timeline', () => {
  test('bursts fire at their times, for their cycles', () => {
    const bursts = [
      { time: 0.25, count: 2, cycles: 3, interval: 0.5 },
      { count: 1 },
      { time: 0.75, count: 1 },
    ]
    expectNear(ages(played({ bursts, lifetime: 9 }, 3)), [3, 2.75, 2.75, 2.25, 2.25, 2.25, 1.75, 1.75], 1e-5)
  })

  test('births start after the delay and end at the duration', () => {
    expectNear(ages(played({ rate: 2, delay: 1, duration: 1.5, lifetime: 9 }, 4)), [2.5, 2, 1.5], 1e-5)
  })

  test('a loop repeats the bursts that fall within the duration', () => {
    const bursts = [{ count: 1 }, { time: 0.5, count: 1, cycles: Infinity, interval: 0.4 }]
    const births = ages(played({ bursts, duration: 1, loop: true, lifetime: 9 }, 2.2)).map((age) => 2.2 - age)
    expectNear(births, [0, 0.5, 0.9, 1, 1.5, 1.9, 2], 1e-5)
  })

  test('prewarm is the same as having run', () => {
    const config = { timestep: 1 / 50, forces: [{ type: 'turbulence' }] } as const
    expect(played({ ...config, prewarm: 3 }, 0).snapshot()).toEqual(played(config, 3).snapshot())
  })

  test('timeScale and paused govern the clock', () => {
    expect(played({ rate: 10, lifetime: 9, timeScale: 0.5 }, 2).alive).toBe(10)
    expect(played({ paused: true, bursts: [{ count: 5 }] }, 2).alive).toBe(0)
  })

  test('one long step runs all of its time, and a negative one none', () => {
    const simulation = createSimulation({ rate: 1, lifetime: 99 })
    simulation.step(10)
    simulation.step(-3)
    expect(simulation.alive).toBe(10)
    expect(() => simulation.step(NaN)).toThrow('dt: NaN is not a number')
  })
})

describe('overflow', () => {
  const ids = (overflow) =>
    played({ rate: 10, lifetime: 99, capacity: 3, overflow }, 1)
      .snapshot()
      .map(({ id }) => id)
  test('skip keeps the first', () => expect(ids('skip')).toEqual([0, 1, 2]))
  test('oldest keeps the last', () => expect(ids('oldest')).toEqual([7, 8, 9]))

  test('soft admits all up to half full, then ever fewer', () => {
    const simulation = createSimulation({ seed: 1, rate: 0, capacity: 2000, overflow: 'soft' })
    const admitted = [1000, 500, 500, 500].map((count) => {
      const before = simulation.alive
      simulation.emit(count)
      return simulation.alive - before
    })
    expect(admitted[0]).toBe(1000)
    expect(admitted[1]).toBeLessThan(480)
    expect(admitted[2]).toBeLessThan(admitted[1])
    expect(admitted[3]).toBeLessThan(admitted[2])
  })

  test('an immortal particle at the head of the pool does not block it', () => {
    const simulation = createSimulation({ rate: 100, lifetime: 0.1, capacity: 20 })
    simulation.emit(1, { lifetime: Infinity })
    expect(
      play(simulation, 5)
        .snapshot()
        .map(({ id }) => id),
    ).toEqual([0, 491, 492, 493, 494, 495, 496, 497, 498, 499, 500])
  })
})

describe('the handle', () => {
  test('emit places and aims particles, within the spread', () => {
    const simulation = createSimulation({ rate: 0, speed: 3 })
    simulation.emit(300, { position: [1, 2, 3], direction: [0, 0, -2], spread: 0.6 })
    const angles = simulation.snapshot().map(({ velocity }) => Math.acos(-velocity[2] / 3))
    expect(simulation.snapshot()[299].position).toEqual([1, 2, 3])
    expect(Math.max(...angles)).toBeLessThan(0.6001)
    expect(Math.max(...angles)).toBeGreaterThan(0.55)
  })

  test('a bad emit throws and makes nothing', () => {
    const simulation = createSimulation({ rate: 0 })
    expect(() => simulation.emit(5, { positon: [0, 0, 0] } as never)).toThrow('did you mean "position"?')
    expect(() => simulation.emit(-1)).toThrow('count: -1')
    expect(simulation.alive).toBe(0)
  })

  test('stop ends births, play resumes them, and emit works meanwhile', () => {
    const simulation = played({ rate: 10, lifetime: 99 }, 1)
    simulation.stop()
    simulation.emit(3)
    expect(play(simulation, 1).alive).toBe(13)
    simulation.play()
    expect(play(simulation, 1).alive).toBe(23)
  })

  test('pause freezes, clearParticles empties, and restart replays', () => {
    const simulation = played({}, 1)
    const first = simulation.snapshot()
    simulation.pause()
    expect(play(simulation, 1).snapshot()).toEqual(first)
    simulation.clearParticles()
    expect(simulation.alive).toBe(0)
    simulation.restart()
    expect(play(simulation, 1).snapshot()).toEqual(first)
  })

  test('onComplete fires once for each play', () => {
    const onComplete = vi.fn()
    const simulation = played({ bursts: [{ count: 3 }], lifetime: 1, onComplete }, 0.9)
    expect(onComplete).not.toHaveBeenCalled()
    play(simulation, 1).emit(2)
    expect(simulation.alive).toBe(2)
    play(simulation, 2)
    expect(onComplete).toHaveBeenCalledOnce()
    simulation.play()
    play(simulation, 2)
    expect(onComplete).toHaveBeenCalledTimes(2)
  })
})
