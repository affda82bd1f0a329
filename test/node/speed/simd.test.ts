import fc from 'fast-check'
import { createSimulation } from 'r3f-particle-kit/core'
import { beforeEach, expect, test, vi } from 'vitest'
import {
  CURL_QUANTUM,
  curlVolume,
  packedCurlVolume,
} from '../../../src/features/forces/turbulence/curl-volume.js'
import * as map from '../../../src/simd/memory-map.js'
import { SPAN_LENGTH } from '../../../src/simulation/motion/span.js'
import { CollisionSolver } from '../../../src/simulation/motion/collision/index.js'
import { carriers, forceCurve, linearForces, positive, rangeOf } from '../../support/arbitrary-config.js'
import { simd } from '../../support/simd-switch.js'
import { expectNear, length, play, type Config } from '../simulation/support.js'

vi.mock('../../../src/simd/step.js', async (original) =>
  (await import('../../support/simd-switch.js')).switched(original),
)
beforeEach(() => void Object.assign(simd, { on: true, uses: 0 }))

const within = (most: number) => positive(2 * most).map((value) => value - most)
const vector = (most: number) => fc.tuple(within(most), within(most), within(most))
const type = fc.constant

const sampledForce = fc.oneof(
  fc.record({
    type: type('turbulence'),
    strength: within(30),
    scale: positive(4).map((x) => x + 0.2),
    speed: within(3),
  }),
  fc.record({
    type: type('attractor'),
    position: vector(2),
    strength: within(20),
    softening: positive(1).map((x) => x + 0.2),
    radius: fc.oneof(type(Infinity), positive(4)),
  }),
  fc.record({ type: type('spring'), stiffness: positive(40), damping: positive(4) }),
  fc.record({ type: type('spring'), position: vector(2), stiffness: positive(40), restLength: positive(2) }),
  fc.record({ type: type('vortex'), position: vector(2), strength: within(10), pull: within(10) }),
  fc.record({ type: type('jitter'), strength: positive(3) }),
  fc.record({ type: type('wind'), velocity: vector(5), gust: positive(1) }),
)
const response = {
  response: fc.constantFrom('bounce', 'bounce', 'bounce', 'reverse', 'stop', 'kill'),
  restitution: positive(0.8),
  friction: fc.oneof(type(0), positive(2)),
}
const collider = fc.oneof(
  fc.record({ type: type('plane'), ...response }),
  fc.record({
    type: type('plane'),
    position: vector(1),
    normal: vector(1).map(([x, , z]) => [x, 1, z]),
    ...response,
  }),
  fc.record({ type: type('sphere'), position: vector(1), ...response }),
)
const config = fc.record({
  seed: fc.integer(),
  speed: rangeOf(0, 8),
  mass: rangeOf(0.2, 5),
  lifetime: rangeOf(0.3, 4),
  maxSpeed: fc.oneof({ weight: 5, arbitrary: type(Infinity) }, positive(5)),
  forces: fc
    .tuple(fc.subarray([{ type: 'gravity' }]), linearForces, fc.array(sampledForce, { maxLength: 2 }))
    .map((lists) => lists.flat()),
  colliders: fc.array(collider, { maxLength: 3 }),
})

const storm: Config = {
  seed: 1,
  rate: 1000,
  lifetime: [1.5, 2.5],
  speed: [4, 8],
  shape: { type: 'cone', angle: 0.4, radius: 0.1 },
  forces: [{ type: 'gravity' }, { type: 'turbulence', strength: 2 }],
  colliders: [{ type: 'plane', restitution: 0.5 }],
}

const mixed = fc.record(
  {
    ...carriers,
    collisionRadius: positive(1),
    forces: fc.array(
      fc
        .tuple(
          fc.oneof(
            sampledForce,
            fc.record({ type: type('speedLimit'), speed: positive(3) }),
            fc.record({ type: type('drag'), quadratic: positive(3) }),
          ),
          fc.record({ overLife: forceCurve }, { requiredKeys: [] }),
        )
        .map(([force, curve]) => ({ ...force, ...curve })),
      { maxLength: 3 },
    ),
  },
  { requiredKeys: [] },
)
const anyMix = fc.tuple(config, fc.option(mixed, { freq: 2 })).map(([own, more]) => ({ ...own, ...more }))

// One step, since an impact turns the least difference into a large one. The 5·10⁻⁵ is the gap kept off a surface.
test("from any state, a SIMD step gives the reference's within 5·10⁻⁵ plus 1 part in 100,000", () => {
  const property = fc.property(anyMix, fc.nat(60), positive(1 / 30), (given, frames, dt) => {
    const [fast, reference] = [true, false].map((on) => {
      simd.on = false
      const simulation = createSimulation({
        ...given,
        rate: 40,
        shape: { type: 'sphere' },
        closedForm: false,
      } as never)
      play(simulation, frames / 30, 30)
      simd.on = on
      simulation.step(dt)
      return simulation.snapshot()
    })
    expect(fast.map(({ id }) => id)).toEqual(reference.map(({ id }) => id))
    reference.forEach(({ position, velocity }, i) => {
      const state = [...position, ...velocity]
      expectNear([...fast[i].position, ...fast[i].velocity], state, 5e-5 + 1e-5 * length(state))
    })
  })
  fc.assert(property, { seed: 1, numRuns: 400 })
  expect(simd.uses).toBeGreaterThan(300)
})

test('over whole lives in a storm, 99 particles in 100 stay within 0.001 of the reference, and none sinks', () => {
  const [fast, reference] = [true, false].map((on) => {
    simd.on = on
    return play(createSimulation(storm), 4).snapshot()
  })
  expect(fast.map(({ id }) => id)).toEqual(reference.map(({ id }) => id))
  const apart = fast.map(({ position }, i) =>
    length(position.map((x, axis) => x - reference[i].position[axis])),
  )
  expect(apart.filter((distance) => distance < 1e-3).length / apart.length).toBeGreaterThan(0.99)
  expect(Math.max(...apart)).toBeGreaterThan(0)
  expect(Math.min(...fast.map(({ position }) => position[1]))).toBeGreaterThanOrEqual(0)
})

test('the bits do not depend on where in the ring a particle lies, or on which other fields are running', () => {
  const snapshots = [undefined, 2100, 5000].map((capacity) => {
    const simulation = createSimulation({ ...storm, capacity, timestep: 1 / 60 })
    const other = createSimulation({
      count: capacity ?? 0,
      forces: [{ type: 'attractor' }, { type: 'drag' }],
    })
    for (let frame = 0; frame < 80; frame++) [simulation, other].forEach(({ step }) => step(0.05))
    return simulation.snapshot()
  })
  expect(snapshots[0].length).toBeGreaterThan(1900)
  expect(snapshots[1]).toEqual(snapshots[0])
  expect(snapshots[2]).toEqual(snapshots[0])
})

test('a particle sliding on a floor stays in the kernel, and stops after v² / 2μg', () => {
  const simulation = createSimulation({
    count: 1,
    velocity: [3, 0, 0],
    forces: [{ type: 'gravity' }],
    colliders: [{ type: 'plane', friction: 0.5 }],
  })
  play(simulation, 0.1)
  const travel = vi.spyOn(CollisionSolver.prototype, 'move')
  const [{ position, velocity }] = play(simulation, 2).snapshot()
  expect(travel).not.toHaveBeenCalled()
  travel.mockRestore()
  expectNear([...position, ...velocity], [9 / 9.8, 0, 0, 0, 0, 0], 1e-3)
})

test('a bounce stays in the kernel, heard or not, and rises to e² of the fall', () => {
  for (const onCollide of [undefined, vi.fn()]) {
    const simulation = createSimulation({
      count: 1,
      forces: [{ type: 'gravity' }],
      colliders: [{ type: 'plane', position: [0, -1, 0], restitution: 0.6 }],
      onCollide,
    })
    const travel = vi.spyOn(CollisionSolver.prototype, 'move')
    simulation.step(1.6 * Math.sqrt(2 / 9.8))
    const [{ position, velocity }] = simulation.snapshot()
    expect(travel).not.toHaveBeenCalled()
    travel.mockRestore()
    expectNear([...position, ...velocity], [0, 0.36 - 1, 0, 0, 0, 0], 1e-3)
  }
})

test('listening for collisions changes no bit of a run', () => {
  const onCollide = vi.fn()
  const [heard, unheard] = [onCollide, undefined].map((listener) =>
    play(createSimulation({ ...storm, timestep: 1 / 60, onCollide: listener }), 3).snapshot(),
  )
  expect(onCollide.mock.calls.length).toBeGreaterThan(1000)
  expect(heard).toEqual(unheard)
})

test('the kernel reports the collisions that the reference does', () => {
  const colliders = [...storm.colliders!, { type: 'plane', position: [1, 0, 0], normal: [-2, 0.5, 0] }]
  const [fast, reference] = [true, false].map((on) => {
    const hits = []
    const onCollide = ({ id, collider, age, position, velocity, normal }) =>
      hits.push({ id, collider, state: [age, ...position, ...velocity, ...normal] })
    const simulation = createSimulation({ ...storm, colliders, onCollide } as never)
    simd.on = false
    play(simulation, 2)
    hits.length = 0
    simd.on = on
    simulation.step(1 / 60)
    return hits.sort((a, b) => a.id - b.id)
  })
  expect(new Set(reference.map(({ collider }) => collider))).toEqual(new Set([0, 1]))
  expect(fast.map(({ id, collider }) => [id, collider])).toEqual(
    reference.map(({ id, collider }) => [id, collider]),
  )
  reference.forEach(({ state }, i) => expectNear(fast[i].state, state, 1e-4))
})

test.each([1e3, 1e9])('under a drag of %d the lightest particle stops, and the step ends', (coefficient) => {
  const config = { count: 5, speed: 1, mass: [1e-9, 1], closedForm: false }
  const simulation = createSimulation({ ...config, forces: [{ type: 'drag', coefficient }] } as never)
  for (const { velocity } of play(simulation, 0.1).snapshot()) expectNear(velocity, [0, 0, 0], 1e-6)
})

test('a force with no twin, or more forces than it has room for, go to the reference', () => {
  play(createSimulation({ count: 1, forces: [{ type: 'custom', apply() {} }] }), 0.1)
  const forces = Array.from({ length: 40 }, () => ({
    type: 'attractor',
    position: [1000, 0, 0],
    strength: 1e5,
  }))
  const [{ velocity }] = play(createSimulation({ count: 1, forces } as never), 0.1).snapshot()
  expect(simd.uses).toBe(0)
  expect(velocity[0]).toBeCloseTo(40 * 0.1 * 0.1, 4)
})

test('an old particle walks as finely in SIMD as in the reference', () => {
  const [fast, reference] = [true, false].map((on) => {
    const simulation = createSimulation({ seed: 1, count: 8, forces: [{ type: 'jitter' }, { type: 'drag' }] })
    simd.on = false
    simulation.step(3600)
    simd.on = on
    return play(simulation, 0.5, 144)
      .snapshot()
      .flatMap(({ velocity }) => velocity)
  })
  expectNear(fast, reference, 1e-4)
})

test('16-bit integers hold the curl volume exactly', () => {
  const quanta = curlVolume().map((value) => value / CURL_QUANTUM)
  expect(Int16Array.from(quanta).join()).toBe(quanta.join())
})

test("the parts of an arena's memory fit one after another, and a chunk fits a span", () => {
  expect(map.EXTENT + 7 * 16).toBeLessThanOrEqual(map.TERMS)
  expect(map.ROWS + map.ROW * map.CHUNK).toBeLessThanOrEqual(map.TABLES)
  expect(map.TABLES + packedCurlVolume().byteLength).toBeLessThanOrEqual(map.POOLS)
  expect(map.CHUNK).toBeLessThanOrEqual(SPAN_LENGTH)
})
