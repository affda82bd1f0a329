import { Mesh, PlaneGeometry, Scene, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { runField } from '../render/fixtures.js'
import { tunable } from './shape-support.js'
import { expectNear, expectUniform, played } from './support.js'

const ball = { type: 'sphere' } as const
const box = { type: 'box', size: [1, 2, 3], position: [5, 0, 0] } as const
const ring = { type: 'torus', position: [0, 4, 0] } as const
const spring = { type: 'spring', stiffness: 100, damping: 20 } as const
const at = (x: number) => ({ type: 'point', position: [x, 0, 0] }) as const

/** The places of a population that has only this shape. */
const alone = (shape): number[] => tunable({ count: 20, shape }).play(0.1).places().flat()
const between = (a: number[], b: number[], share: number) => a.map((from, i) => from + (b[i] - from) * share)

test.each([
  ['in closed form', {}],
  ['stepped', { closedForm: false }],
  ['held by a spring', { forces: [spring] }],
  ['paused', { forces: [spring], paused: true }],
])('it depends on progress alone, there and back: %s', (_, config) => {
  const field = tunable({ count: 20, shape: ball, morph: { to: box, progress: 0.5 }, ...config })
  for (const progress of [0.5, 1, 0.2, 0.9, 0]) {
    field.set({ morph: { to: box, progress } }).play(1 / 60)
    expectNear(field.places().flat(), between(alone(ball), alone(box), progress), 1e-5)
  }
})

test.each([{}, { forces: [spring] }])('one morph leads into the next with no jump: %j', (config) => {
  const field = tunable({ count: 20, shape: ball, morph: { to: box }, ...config }).play(0.1)
  field.set({ morph: { to: box, progress: 1 } }).play(0.1)
  field.set({ shape: box, morph: { to: ring, progress: 0.25 } }).play(1 / 60)
  expectNear(field.places().flat(), between(alone(box), alone(ring), 0.25), 1e-5)
  field.set({ morph: null }).play(2)
  expectNear(field.places().flat(), alone(box), 1e-3)
})

test('it may be added to a population that already stands', () => {
  const field = tunable({ count: 20, shape: ball }).play(0.1)
  field.set({ morph: { to: box, progress: 1 } }).play(1 / 60)
  expectNear(field.places().flat(), alone(box), 1e-5)
})

test('with a stagger they set off one after another, and all have arrived at 1', () => {
  const xs = (progress: number, stagger: number) =>
    played({ count: 500, shape: at(0), morph: { to: at(1), progress, stagger } }, 0)
      .snapshot()
      .map(({ position }) => position[0])
  // Each takes half of the way, and starts at some time in the other half.
  expectUniform(xs(0.5, 0.5))
  for (const stagger of [0.5, 1])
    expect([new Set(xs(-0.1, stagger)), new Set(xs(1.1, stagger))]).toEqual([new Set([0]), new Set([1])])
})

test('forces act where a particle is drawn', () => {
  const repeller = { type: 'attractor', position: [5, -0.5, 0], strength: -5, radius: 1 } as const
  const config = { count: 1, forces: [spring, repeller] }
  const field = tunable({ ...config, shape: at(0), morph: { to: at(10) } }).play(1)
  expect(field.places()).toEqual([[0, 0, 0]])
  const [expected] = tunable({ ...config, shape: at(5) })
    .play(2)
    .places()
  expect(expected[1]).toBeGreaterThan(0.01)
  expectNear(
    field
      .set({ morph: { to: at(10), progress: 0.5 } })
      .play(2)
      .places()[0],
    expected,
    1e-4,
  )
})

test('members cover the points of both shapes as they are replaced, and other particles stay', () => {
  const to = { type: 'points', positions: [1, 0, 0, 2, 0, 0, 3, 0, 0] } as const
  const simulation = played({ count: 3, lifetime: [0.1, 0.3], morph: { to, progress: 1 } }, 1)
  simulation.emit(1)
  expect(
    simulation
      .snapshot()
      .map(({ position }) => position[0])
      .sort(),
  ).toEqual([0, 1, 2, 3])
})

test('it waits for a mesh, and follows it about the scene', () => {
  const mesh = { current: null as Mesh | null }
  const field = tunable({ count: 3, morph: { to: { type: 'mesh', mesh }, progress: 0.5 } }).play(0.1)
  const depths = () =>
    field
      .play(1 / 60)
      .places()
      .map(([, , z]) => z)
  expect(depths()).toEqual([0, 0, 0])
  new Scene().add((mesh.current = new Mesh(new PlaneGeometry()).translateZ(2)))
  expect(depths()).toEqual([1, 1, 1])
  mesh.current.position.z = 6
  expect(depths()).toEqual([3, 3, 3])
})

test('a change of progress writes nothing to the pool', () => {
  const field = tunable({ count: 20, shape: ball, morph: { to: box } }).play(0.1)
  const { pool } = field.field.backend
  const state = () => [pool.revision, pool.appended, [...pool.columns.x]]
  const before = state()
  field.set({ morph: { to: { ...box }, progress: 0.4, stagger: 0.3 } }).play(0.1)
  expect(state()).toEqual(before)
})

test.each([0, 0.3, 1])('the culling sphere holds every particle at %d', (progress) => {
  const { backend, frame, step } = runField({ count: 99, morph: { to: box, progress, stagger: 0.5 } })
  step(0.1)
  const { sphere } = frame.bounds
  expect(backend.snapshot().every(({ position }) => sphere.containsPoint(new Vector3(...position)))).toBe(
    true,
  )
  expect(sphere.radius).toBeLessThan(progress === 0 ? 0.2 : 4)
})

test('a fault in the second shape is named by its path', () => {
  expect(() => played({ morph: { to: { type: 'mesh' } } }, 0)).toThrow(/^morph\.to: .*needs a mesh/)
  expect(() => played({ morph: { to: ball, progress: NaN } }, 0)).toThrow('morph.progress')
})
