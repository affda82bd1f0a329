import { createSimulation } from 'r3f-particle-kit/core'
import { meshCollider } from 'r3f-particle-kit/mesh-collider'
import { Mesh, PlaneGeometry } from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import { describe, expect, test, vi } from 'vitest'
import { expectNear, launch, only, play, played, type Config } from './support.js'

const gravity = [{ type: 'gravity' }] as const

function floorMesh() {
  const mesh = new Mesh(new PlaneGeometry(2, 2, 12, 12))
  mesh.rotation.x = -Math.PI / 2
  mesh.scale.set(9, 4, 0.2)
  return mesh
}

/** Each has its top at y = 0. */
const floors: [string, NonNullable<Config>['colliders']][] = [
  ['plane', [{ type: 'plane' }]],
  ['box', [{ type: 'box', position: [0, -1, 0], size: [9, 2, 9] }]],
  ['sphere', [{ type: 'sphere', position: [0, -2, 0], radius: 2 }]],
  ['heightfield', [{ type: 'heightfield', heights: [0, 0, 0, 0], size: 9 }]],
  ['mesh', [meshCollider(floorMesh())]],
]

describe.each([20, 144])('at %i frames a second', (hz) => {
  test.each(floors)('a ball hits a %s with its underside, and comes to rest on it', (_name, colliders) => {
    const hits: number[][] = []
    const onCollide = ({ position, age }) => void hits.push([position[1], age])
    const ball = launch({ size: 1, collisionRadius: 0.6, forces: gravity, colliders, onCollide }, [0, 1.3, 0])
    expectNear(only(play(ball, 4, hz)).position, [0, 0.3, 0], 1e-3)
    expectNear(hits[0], [0.3, Math.sqrt(2 / 9.8)], 1e-3)
  })

  test('a ball that shrinks stays on the floor, and hits it no more', () => {
    const onCollide = vi.fn()
    const config = { size: 2, lifetime: 4, sizeOverLife: [1, 0], collisionRadius: 1, onCollide }
    const ball = play(
      launch({ ...config, forces: gravity, colliders: [{ type: 'plane' }] }, [0, 1, 0]),
      3,
      hz,
    )
    expectNear(only(ball).position, [0, 0.25, 0], 4e-3)
    expect(onCollide).not.toHaveBeenCalled()
  })

  test.each<[string, Config]>([
    ['in free flight', { closedForm: false }],
    ['over a plane', { colliders: [{ type: 'plane', position: [0, -1, 0] }] }],
    ['sliding on a plane', { forces: gravity, colliders: [{ type: 'plane' }] }],
    ['beside a sphere', { colliders: [{ type: 'sphere' }] }],
    ['under a force of the user', { forces: [{ type: 'custom', apply() {} }] }],
  ])('a slow particle far from the origin moves, %s', (_name, config) => {
    expectNear(only(play(launch(config, [1e5, 0, 0], [0.1, 0, 0]), 3, hz)).position, [1e5 + 0.3, 0, 0], 1e-3)
  })
})

test('a ball stops against the edge of a mesh', () => {
  const colliders = [meshCollider(new Mesh(new PlaneGeometry()), { response: 'stop' })]
  const ball = launch({ size: 1, collisionRadius: 1, colliders }, [0.8, 0, 2], [0, 0, -30])
  expectNear(only(play(ball, 1)).position, [0.8, 0, 0.4], 1e-3)
})

test.each(['bounce', 'stop', 'kill'] as const)(
  'rain that is born under a floor that would %s it makes no impact',
  (response) => {
    const ages: number[] = []
    played(
      {
        preset: 'rain',
        colliders: [{ type: 'plane', response }],
        onCollide: ({ age }) => void ages.push(age),
      },
      0.5,
    )
    // The drops within 12 × 0.4 units of the floor land: 4.8 / 14 of the 4,500 that are born in half a second.
    expect(ages.length / 1543).toBeCloseTo(1, 0.7)
    expect(Math.min(...ages)).toBeGreaterThan(0)
  },
)

test('a mesh still collides after another tree has reordered its index', () => {
  const mesh = floorMesh()
  const shape = { type: 'box', size: [16, 0, 7], position: [0, 1, 0] } as const
  const simulation = createSimulation({
    rate: 0,
    lifetime: 9,
    forces: gravity,
    colliders: [meshCollider(mesh)],
  })
  simulation.emit(200, { shape: { type: 'box', size: shape.size }, position: shape.position, speed: 0 })
  play(simulation, 0.1)
  new MeshBVH(mesh.geometry)
  expect(
    Math.min(
      ...play(simulation, 1)
        .snapshot()
        .map(({ position }) => position[1]),
    ),
  ).toBeGreaterThan(0)
})
