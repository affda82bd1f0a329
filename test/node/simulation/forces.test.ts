import { createSimulation } from 'r3f-particle-kit/core'
import { Object3D } from 'three'
import { describe, expect, test } from 'vitest'
import { expectNear, launch, length, mean, only, play, played } from './support.js'

describe.each([true, false])('with closedForm %s', (closedForm) => {
  test.each([
    [5.925, 1.95, 79],
    [7.125, 2.82, 95],
    [8.325, 3.85, 111],
    [9.525, 5.04, 127],
    [10.725, 6.39, 143],
  ])('a fountain drop at %f rises %f and is back in %i frames', (speed, apex, frames) => {
    const simulation = launch(
      { closedForm, forces: [{ type: 'gravity', acceleration: [0, -9, 0] }] },
      [0, 0, 0],
      [0, speed, 0],
    )
    const heights = []
    do heights.push(only(play(simulation, 1 / 60)).position[1])
    while (heights.at(-1) >= 0)
    expect(Math.abs(Math.max(...heights) - apex)).toBeLessThanOrEqual(0.01)
    expect(Math.abs(heights.length - frames)).toBeLessThanOrEqual(1)
  })

  test('a force is divided by mass, and gravity is not', () => {
    const forces = [{ type: 'constant', force: [6, 0, 0] }, { type: 'gravity' }] as const
    const { position, velocity } = only(play(launch({ closedForm, forces, mass: 4 }), 2))
    expectNear([...position, ...velocity], [3, -19.6, 0, 3, -19.6, 0], 1e-4)
  })

  test('a fall through drag ends at m g / k', () => {
    const forces = [{ type: 'gravity' }, { type: 'drag', coefficient: 4 }] as const
    expect(only(play(launch({ closedForm, forces, mass: 2 }), 10)).velocity[1]).toBeCloseTo(-4.9, 4)
  })

  test('drag of 5,000 stops a particle within v m / k, without overshoot', () => {
    const { position, velocity } = only(
      play(launch({ closedForm, forces: [{ type: 'drag', coefficient: 5000 }] }, [0, 0, 0], [10, 0, 0]), 1),
    )
    expectNear([position[0], velocity[0]], [0.002, 0], 1e-8)
  })

  test('wind carries a particle at its own velocity in the end', () => {
    const forces = [{ type: 'wind', velocity: [3, 0, -1], coefficient: 2 }] as const
    expectNear(only(play(launch({ closedForm, forces }), 8)).velocity, [3, 0, -1], 1e-4)
  })
})

test('gusts vary the wind about its mean', () => {
  const simulation = launch({ forces: [{ type: 'wind', velocity: [2, 0, 0], coefficient: 50, gust: 0.5 }] })
  const speeds = Array.from({ length: 600 }, () => only(play(simulation, 0.2, 10)).velocity[0])
  expect(mean(speeds)).toBeCloseTo(2, 1)
  expect(Math.max(...speeds)).toBeGreaterThan(2.5)
  expect(Math.max(...speeds)).toBeLessThanOrEqual(3)
})

describe('a spring', () => {
  const spring = (options) => ({ forces: [{ type: 'spring', position: [0, 0, 0], ...options }] })

  test('has the period 2π √(m / k)', () => {
    const simulation = launch({ ...spring({ stiffness: 8 * Math.PI ** 2 }), mass: 2 }, [1, 0, 0])
    expectNear(
      [0.25, 0.25, 0.5].map((seconds) => only(play(simulation, seconds)).position[0]),
      [0, -1, 1],
      0.005,
    )
  })

  test.each([
    [40, 60, 0.003],
    [10_000, 5, 0.011],
  ])('of stiffness %i keeps its energy for %i s', (stiffness, seconds, tolerance) => {
    const simulation = launch(spring({ stiffness }), [1, 0, 0])
    for (let second = 0; second < seconds; second++) {
      const { position, velocity } = only(play(simulation, 1))
      expect(Math.abs(position[0] ** 2 + velocity[0] ** 2 / stiffness - 1)).toBeLessThan(tolerance)
    }
  })

  test('settles at its rest length, under any damping', () => {
    expect(
      only(play(launch(spring({ stiffness: 50, restLength: 2, damping: 10 }), [0, 5, 0]), 5)).position[1],
    ).toBeCloseTo(2, 3)
    expect(only(play(launch(spring({ damping: 1e6 }), [0, 5, 0]), 1)).position[1]).toBeCloseTo(5, 3)
  })

  test('with no position brings each particle home', () => {
    const positions = [1, 2, 3, -4, 0, 2]
    const simulation = played(
      {
        count: 2,
        speed: 5,
        shape: { type: 'points', positions },
        forces: [{ type: 'spring', stiffness: 25, damping: 10 }],
      },
      0.2,
    )
    expect(Math.abs(length(only(simulation).position.map((x, i) => x - positions[i])))).toBeGreaterThan(0.3)
    expectNear(
      play(simulation, 4)
        .snapshot()
        .flatMap(({ position }) => position),
      positions,
      1e-4,
    )
  })
})

describe('an attractor', () => {
  test('holds a circular orbit within 1 %', () => {
    const simulation = launch({ forces: [{ type: 'attractor', strength: 8 }] }, [2, 0, 0], [0, 0, 2])
    for (let i = 0; i < 60; i++)
      expect(Math.abs(length(only(play(simulation, 1)).position) / 2 - 1)).toBeLessThan(0.01)
  })

  test('repels when negative, and ends at its radius', () => {
    const forces = [{ type: 'attractor', strength: -4, radius: 3 }] as const
    expect(only(play(launch({ forces }, [2, 0, 0]), 0.01, 100)).velocity[0]).toBeCloseTo(0.01, 4)
    expect(only(play(launch({ forces }, [4, 0, 0]), 1)).velocity).toEqual([0, 0, 0])
  })

  test('leaves a particle that sits on it where it is', () => {
    expect(only(play(launch({ forces: [{ type: 'attractor', softening: 0 }] }), 1)).position).toEqual([
      0, 0, 0,
    ])
  })

  test('follows an object', () => {
    const follow = new Object3D()
    const simulation = launch({ forces: [{ type: 'attractor', follow }] })
    follow.position.set(0, 0, 2)
    expectNear(only(play(simulation, 0.1)).velocity, [0, 0, 0.025], 1e-4)
  })
})

test('a vortex pushes anticlockwise round its axis, and pulls in', () => {
  const forces = [{ type: 'vortex', axis: [0, 0, 5], strength: 3, pull: 2 }] as const
  expectNear(only(play(launch({ forces }, [2, 0, 7]), 0.01, 100)).velocity, [-0.02, 0.03, 0], 1e-5)
})

test('turbulence has its strength as typical size, and next to no divergence', () => {
  const simulation = createSimulation({
    rate: 0,
    speed: 0,
    forces: [{ type: 'turbulence', strength: 2, scale: 1.5 }],
  })
  const h = 0.1
  for (let i = 0; i < 300; i++) {
    const centre = [0.731, 1.377, 2.113].map((stride) => (i * stride * 1.01) % 6)
    for (let probe = 0; probe < 6; probe++) {
      simulation.emit(1, {
        position: centre.map((x, axis) => x + (axis === probe >> 1 ? (probe & 1 ? h : -h) : 0)) as never,
      })
    }
  }
  const accelerations = play(simulation, 0.001, 1000)
    .snapshot()
    .map(({ velocity }) => velocity.map((v) => v * 1000))
  const slopes = Array.from({ length: 300 }, (_, i) =>
    [0, 1, 2].map(
      (axis) => accelerations[6 * i + 2 * axis + 1][axis] - accelerations[6 * i + 2 * axis][axis],
    ),
  )
  const rms = (values) => Math.sqrt(mean(values.map((value) => value * value)))
  // Were the three slopes unrelated, their sum would be as large as their length.
  expect(rms(slopes.map(([x, y, z]) => x + y + z)) / rms(slopes.map(length))).toBeLessThan(0.2)
  expect(rms(accelerations.map(length)) / 2).toBeCloseTo(1, 0.5)
})

test.each([30, 144])('jitter spreads velocities as strength × √t at %i Hz', (hz) => {
  const parts = played({ count: 400, forces: [{ type: 'jitter', strength: 3 }] }, 2, hz)
    .snapshot()
    .flatMap(({ velocity }) => velocity)
  expect(Math.sqrt(mean(parts.map((part) => part * part))) / (3 * Math.SQRT2)).toBeCloseTo(1, 1)
})

describe('a custom force', () => {
  test('is called on spans of typed arrays', () => {
    const counts = []
    const apply = ({ count, mass, ay }) => {
      counts.push(count)
      for (let i = 0; i < count; i++) ay[i] += 6 / mass[i]
    }
    const particles = played({ count: 1000, mass: 2, forces: [{ type: 'custom', apply }] }, 1 / 60).snapshot()
    expect(counts.length).toBeLessThan(10)
    expectNear(
      particles.map(({ velocity }) => velocity[1]),
      Array(1000).fill(0.05),
      1e-6,
    )
  })

  test('that gives NaN or throws leaves the particles sound', () => {
    const apply = ({ ax }) => {
      ax[0] = NaN
      throw new Error('mine')
    }
    const simulation = launch({ forces: [{ type: 'custom', apply }] }, [0, 0, 0], [1, 0, 0])
    expect(() => simulation.step(1)).toThrow('mine')
    expectNear(only(simulation).position, [1, 0, 0], 1e-5)
  })
})

test('maxSpeed limits speed and distance, and its curve multiplies it', () => {
  const { position, velocity } = only(
    play(launch({ maxSpeed: 2, forces: [{ type: 'gravity' }] }, [0, 0, 0], [0, -50, 0]), 1),
  )
  expectNear([position[1], velocity[1]], [-2, -2], 1e-4)
  const slowing = launch({ maxSpeed: 8, maxSpeedOverLife: [1, 0], lifetime: 2 }, [0, 0, 0], [50, 0, 0])
  expect(only(play(slowing, 1.5)).velocity[0]).toBeCloseTo(2, 4)
})

test('wrap brings a particle back in on the far side of the box', () => {
  const simulation = launch({ wrap: true, shape: { type: 'box', size: [4, 0, 0] } }, [0, 0, 0], [3, 0, 0])
  const start = only(simulation).position[0]
  expect(only(play(simulation, 4)).position[0]).toBeCloseTo(start, 4)
})
