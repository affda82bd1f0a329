import { createSimulation } from 'r3f-particle-kit/core'
import { Euler, Matrix4, Quaternion, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { runField } from '../render/fixtures.js'
import { expectNear, launch, length, only, play, played, type Config } from './support.js'

const one = { bursts: [{ time: 0, count: 1 }], speed: 0, lifetime: 4 }
const at = (...position: number[]) => ({ type: 'points', positions: position }) as const
/** Anticlockwise seen from +y, from +x. */
const round = (radius: number, angle: number, y = 0) => [
  radius * Math.cos(angle),
  y,
  -radius * Math.sin(angle),
]
const floor = { type: 'plane', position: [0, -1, 0] } as const

describe.each([
  [20, true],
  [144, true],
  [20, false],
  [144, false],
])('at %i frames a second, with closedForm %s', (hz, closedForm) => {
  const after = (seconds: number, config: Config) =>
    only(played({ ...one, closedForm, ...config }, seconds, hz))

  test('velocityOverLife moves by its integral, which drag does not touch, and leaves no speed behind', () => {
    const velocityOverLife = [
      [
        [0.3301, 2],
        [0.3301, 0],
      ],
      [0, 4],
      -1,
    ] as const
    const { position, velocity } = after(2, { velocityOverLife, forces: [{ type: 'drag', coefficient: 5 }] })
    expectNear(position, [2 * 4 * 0.3301, 2, -2], 1e-4)
    expectNear(velocity, [0, 2, -1], 1e-4)
  })

  test('speedOverLife multiplies a fall', () => {
    // ∫ (1 − t / 4) (3, −10 t) dt
    const forces = [{ type: 'gravity', acceleration: [0, -10, 0] }] as const
    const { position } = after(2, { velocity: [3, 0, 0], speedOverLife: [1, 0], forces })
    expectNear(position, [3 * 1.5, -10 * (2 - 8 / 12), 0], 2e-4)
  })

  test('speedOverLife multiplies a flight against drag, and velocityOverLife too', () => {
    // ∫ t (5 e^(−3 t), t) dt
    const forces = [{ type: 'drag', coefficient: 3 }] as const
    const config = {
      velocity: [5, 0, 0],
      speedOverLife: [0, 4],
      velocityOverLife: [0, [0, 4], 0],
      forces,
    } as const
    expectNear(after(2, config).position, [(5 * (1 - 7 * Math.exp(-6))) / 9, 8 / 3, 0], 1e-4)
  })

  test('an orbit keeps its radius, and gravity along it makes a helix', () => {
    const { position, velocity } = after(2, {
      shape: at(2, 0, 0),
      orbit: { speed: 5 },
      forces: [{ type: 'gravity' }],
    })
    expectNear(position, round(2, 10, -19.6), 3e-4)
    expectNear(velocity, round(10, 10 + Math.PI / 2, -19.6), 2e-3)
  })

  test('radial makes a spiral about a centre of its own, and overLife multiplies both', () => {
    const orbit = { speed: 3, radial: 0.5, position: [-1, 0, 0], overLife: [0, 4] } as const
    const [x, y, z] = round(1 + 0.5 * 2, 3 * 2)
    expectNear(after(2, { orbit }).position, [x - 1, y, z], 2e-4)
  })

  test('a particle that is drawn in stops at the centre', () => {
    const { position, velocity } = after(3, { shape: at(1, 1, 0), orbit: { speed: 2, radial: -1 } })
    expectNear([...position, ...velocity], [0, 0, 0, 0, 0, 0], 1e-4)
  })

  test('a rigid orbit turns the velocity with it; any other leaves it', () => {
    expectNear(after(1, { velocity: [2, 0, 0], orbit: { speed: 3 } }).position, round(2, 3), 1e-4)
    // With w = x − i z, w' = 2 + 3 i w.
    const loose = after(1, { velocity: [2, 0, 0], orbit: { speed: 3, rigid: false } })
    expectNear(loose.position, [(2 * Math.sin(3)) / 3, 0, (-2 * (1 - Math.cos(3))) / 3], 2e-3)
  })

  test('each play is carried in its own frame, as a lone emitter would be', () => {
    const carried = {
      shape: at(1, 0, 0),
      orbit: { speed: 2, radial: 0.3 },
      velocityOverLife: [0, [0, 4], 0],
    } as const
    const simulation = createSimulation({ ...one, ...carried, closedForm, autoPlay: false })
    const poses = [0.5, 2].map((scale) => ({
      position: new Vector3(3 * scale, 1, -scale),
      quaternion: new Quaternion().setFromEuler(new Euler(scale, 1, 0)),
      scale,
    }))
    for (const pose of poses) simulation.spawn(pose)
    const expected = poses.flatMap(({ position, quaternion, scale }) => {
      const matrix = new Matrix4().compose(position, quaternion, new Vector3().setScalar(scale))
      return new Vector3(...round(1.6, 4, 2)).applyMatrix4(matrix).toArray()
    })
    expectNear(
      play(simulation, 2, hz)
        .snapshot()
        .flatMap(({ position }) => position),
      expected,
      3e-4,
    )
  })

  test('gravity keeps its direction across a tilted orbit', () => {
    // Seen from the turning frame the pull turns back, so with w = x + i y, w = e^(2 i t) ∫∫ −i e^(−2 i t).
    const forces = [{ type: 'gravity', acceleration: [0, -1, 0] }] as const
    const simulation = createSimulation({ ...one, orbit: { speed: 2 }, forces, closedForm, autoPlay: false })
    simulation.spawn({ direction: [0, 0, 1] })
    const expected = [(Math.sin(2) - 2 * Math.cos(2)) / 4, (1 - Math.cos(2) - 2 * Math.sin(2)) / 4, 0]
    expectNear(only(play(simulation, 1, hz)).position, expected, 1e-3)
  })

  test('a change takes effect from where the particles are', () => {
    const simulation = played({ ...one, closedForm, shape: at(1, 0, 0), orbit: { speed: 1 } }, 1, hz)
    simulation.set({ orbit: { speed: -3, radial: 1 } })
    play(simulation, 1, hz).set({ orbit: null })
    expectNear(only(play(simulation, 1, hz)).position, round(2, -2), 1e-4)
  })

  test('a particle dies where it has been carried', () => {
    const places: number[] = []
    const onDeath = ({ position }) => void places.push(...position)
    played({ ...one, closedForm, lifetime: 1.03, shape: at(1, 0, 0), orbit: { speed: 2 }, onDeath }, 2, hz)
    expectNear(places, round(1, 2.06), 1e-4)
  })
})

describe.each([20, 144])('against a floor at %i frames a second', (hz) => {
  test.each<[string, Config, number]>([
    ['velocityOverLife', { velocityOverLife: [0, -1.5, 0] }, 2 / 3],
    ['speedOverLife', { velocity: [0, -1, 0], speedOverLife: [3] }, 1 / 3],
    ['an orbit', { shape: at(2, 0, 0), orbit: { axis: [0, 0, -1] } }, Math.PI / 6],
  ])('a particle that %s carries hits it', (_name, config, expected) => {
    const ages: number[] = []
    const onCollide = ({ age }) => void ages.push(age)
    played({ ...one, ...config, colliders: [{ ...floor, response: 'kill' }], onCollide }, 1, hz)
    expectNear(ages, [expected], 1e-3)
  })

  test('it bounces with the whole of its movement', () => {
    const { position } = only(played({ ...one, velocityOverLife: [1, -2, 0], colliders: [floor] }, 1, hz))
    expectNear(position, [1, -0.5, 0], 1e-3)
  })

  test('with no restitution it slides along after one impact, and stays when the push is over', () => {
    const onCollide = vi.fn()
    const config = {
      velocityOverLife: [1, [-3, -3, 0, 0], 0],
      colliders: [{ ...floor, restitution: 0 }],
    } as const
    expectNear(only(played({ ...one, ...config, onCollide }, 3.5, hz)).position, [3.5, -1, 0], 1e-3)
    expect(onCollide).toHaveBeenCalledTimes(1)
  })
})

test('maxSpeed limits a particle’s own velocity, and not what carries it', () => {
  const simulation = launch({ lifetime: 9, maxSpeed: 1, velocityOverLife: [5, 0, 0] }, [0, 0, 0], [0, 3, 0])
  expectNear(only(play(simulation, 1)).position, [5, 1, 0], 1e-4)
})

test('a galaxy keeps its radii for ten minutes, and each star its own speed from the range', () => {
  const galaxy = { count: 50, shape: { type: 'disc', radius: 5 }, orbit: { speed: [1, 2] } } as const
  const [young, old] = [0.1, 600].map((seconds) => played(galaxy, seconds, 10).snapshot())
  expectNear(
    old.map(({ position }) => length(position)),
    young.map(({ position }) => length(position)),
    1e-4,
  )
  const speeds = old.map(({ position, velocity }) => length(velocity) / length(position))
  expectNear([Math.min(...speeds), Math.max(...speeds)], [1, 2], 0.1)
})

test.each<[boolean, Config]>([
  [
    true,
    {
      orbit: { radial: 1 },
      velocityOverLife: [0, 1, 0],
      speedOverLife: [1, 0],
      forces: [{ type: 'gravity' }],
    },
  ],
  [true, { velocityOverLife: [1, 1, 1], noise: {}, forces: [{ type: 'wind' }] }],
  [false, { orbit: {}, forces: [{ type: 'wind' }] }],
  [false, { orbit: {}, velocityOverLife: [1, 0, 0] }],
  [true, { orbit: { radial: -1 }, forces: [{ type: 'drag' }] }],
  [false, { orbit: { radial: [-1, 1] }, velocityOverLife: [0, 1, 0] }],
])('whether it has a closed form is %s for %j', (expected, config) => {
  expect(!!runField(config!).field.settings.closedForm).toBe(expected)
})
