import { meshCollider } from 'r3f-particle-kit/mesh-collider'
import { BoxGeometry, Group, Mesh, Object3D } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { expectNear, launch, length, only, play, played } from './support.js'

const forces = [{ type: 'gravity' }] as const
const slab = () => new Mesh(new BoxGeometry(40, 0.01, 40))

const floors = {
  plane: { type: 'plane' },
  sphere: { type: 'sphere', position: [0, -50, 0], radius: 50 },
  box: { type: 'box', position: [0, -0.005, 0], size: [40, 0.01, 40] },
  heightfield: { type: 'heightfield', heights: Array(16).fill(1), position: [0, -1, 0], size: 40 },
  mesh: meshCollider(slab().translateY(-0.005)),
}

describe.each(Object.entries(floors))('a %s', (_name, floor) => {
  test.each([24, 144])('bounces a particle to e² of its height at %i Hz', (hz) => {
    const simulation = play(
      launch({ forces, colliders: [{ ...floor, restitution: 0.7 }] } as never, [0, 2, 0]),
      0.75,
      hz,
    )
    const { position, velocity } = only(simulation)
    expect(velocity[1]).toBeGreaterThan(0)
    expect(position[1] + velocity[1] ** 2 / 19.6).toBeCloseTo(0.49 * 2, 2.5)
  })

  test('lets nothing through at 400 units a second', () => {
    const simulation = played({ rate: 0, colliders: [floor] } as never, 0)
    simulation.emit(100, { position: [0, 3.3, 0], direction: [0, -1, 0], spread: 0.3, speed: [399, 401] })
    expect(
      Math.min(
        ...play(simulation, 0.1)
          .snapshot()
          .map(({ velocity }) => velocity[1]),
      ),
    ).toBeGreaterThan(150)
  })

  test('brings a particle to rest, after which it neither trembles nor reports hits', () => {
    const onCollide = vi.fn()
    const simulation = play(
      launch(
        { forces, colliders: [{ ...floor, friction: 0.5 }], onCollide } as never,
        [0, 1, 0],
        [0.5, 0, 0],
      ),
      3,
    )
    const { position } = only(simulation)
    expect(Math.abs(position[1])).toBeLessThan(0.002)
    onCollide.mockClear()
    for (let frame = 0; frame < 30; frame++) {
      const resting = only(play(simulation, 1 / 60))
      expectNear([...resting.position, ...resting.velocity], [...position, 0, 0, 0], 1e-7)
    }
    expect(onCollide).not.toHaveBeenCalled()
  })
})

test.each([
  ['bounce', [3, 2, 0]],
  ['reverse', [-3, 4, 0]],
  ['stop', [0, 0, 0]],
])('the response %s leaves a velocity of %j', (response, expected) => {
  const simulation = launch({ colliders: [{ type: 'plane', response }] } as never, [0, 1, 0], [3, -4, 0])
  expectNear(only(play(simulation, 0.5)).velocity, expected, 1e-5)
})

test('a slide under friction covers v² / 2μg', () => {
  const simulation = launch({ forces, colliders: [{ type: 'plane', friction: 0.25 }] }, [0, 0, 0], [7, 0, 0])
  expect(only(play(simulation, 4)).position[0]).toBeCloseTo(10, 2)
})

test('a particle slides down a smooth slope at g sin θ', () => {
  const simulation = launch({ forces, colliders: [{ type: 'plane', normal: [0.5, Math.sqrt(0.75), 0] }] })
  expect(length(only(play(simulation, 2)).velocity)).toBeCloseTo(9.8, 2)
})

test('particles stay in a corner of two planes', () => {
  const colliders = [
    { type: 'plane', normal: [1, 0.3, 0] },
    { type: 'plane', normal: [-1, 0.3, 0] },
  ] as const
  const simulation = played({ rate: 0, forces, colliders, lifetime: 9 }, 0)
  simulation.emit(50, { position: [0, 3, 0], speed: [0, 60] })
  for (const { position } of play(simulation, 4).snapshot())
    expect(0.3 * position[1] - Math.abs(position[0])).toBeGreaterThan(-1e-3)
})

test('a heightfield is sloped between its heights, and ends at its edge', () => {
  const colliders = [{ type: 'heightfield', heights: [0, 2, 0, 2], size: 2, response: 'stop' }] as const
  expectNear(only(play(launch({ colliders }, [0.5, 5, 0], [0, -9, 0]), 1)).position, [0.5, 1.5, 0], 1e-3)
  expect(only(play(launch({ colliders }, [1.5, 5, 0], [0, -9, 0]), 1)).position[1]).toBeCloseTo(-4, 4)
})

test('a collider that follows an object pushes particles out of its way', () => {
  const follow = new Object3D().translateX(-3)
  const simulation = launch({ colliders: [{ type: 'sphere', follow }] })
  follow.position.x = -0.5
  expectNear(only(play(simulation, 0.1)).position, [0.5, 0, 0], 1e-3)
})

test('a mesh collider follows its parents, and leaves the geometry as it was', () => {
  const mesh = slab()
  const index = [...mesh.geometry.index!.array]
  const group = new Group().add(mesh)
  const simulation = launch(
    { colliders: [meshCollider({ current: group }, { restitution: 1 })] },
    [0, 0, 0],
    [4, 0, 0],
  )
  group.position.x = 2
  group.rotation.z = Math.PI / 4
  group.scale.setScalar(3)
  expectNear(only(play(simulation, 1)).velocity, [0, 4, 0], 1e-4)
  expect([...mesh.geometry.index!.array]).toEqual(index)
})

describe('events', () => {
  const copies = (list) => (event) => list.push(structuredClone(event))

  test('a killing hit tells the moment, place and normal, and then the death', () => {
    const [hits, deaths] = [[], []]
    const colliders = [
      { type: 'sphere', position: [9, 9, 9] },
      { type: 'plane', response: 'kill' },
    ] as const
    expect(
      play(launch({ forces, colliders, onCollide: copies(hits), onDeath: copies(deaths) }, [1, 4.9, 0]), 2, 7)
        .alive,
    ).toBe(0)
    expect([hits.length, deaths.length, hits[0].collider]).toEqual([1, 1, 1])
    expectNear(
      [hits[0].age, ...hits[0].position, ...hits[0].velocity, ...hits[0].normal],
      [1, 1, 0, 0, 0, -9.8, 0, 0, 1, 0],
      1e-4,
    )
  })

  test.each([true, false])('a death tells where the life ended, with closedForm %s', (closedForm) => {
    const deaths = []
    play(launch({ closedForm, forces, lifetime: 0.51, onDeath: copies(deaths) }), 1)
    expectNear(
      deaths.flatMap(({ position }) => position),
      [0, -4.9 * 0.51 ** 2, 0],
      1e-5,
    )
  })

  test('every event is the same object', () => {
    const seen = new Set()
    played({ lifetime: 0.1, onDeath: (event) => seen.add(event) }, 1)
    expect(seen.size).toBe(1)
  })

  test('a callback may emit, and one that throws loses nothing', () => {
    let deaths = 0
    const onDeath = () => {
      if (++deaths <= 40) simulation.emit(10, { lifetime: 99 })
      throw new Error('mine')
    }
    const simulation = played({ bursts: [{ count: 40 }], lifetime: 0.5, onDeath }, 0)
    expect(() => simulation.step(1)).toThrow('mine')
    expect([deaths, simulation.alive]).toEqual([40, 400])
  })
})

test('a heightfield lifts a particle that it has risen over, but not one blown in under its edge', () => {
  const heights = new Float32Array(4)
  const colliders = [{ type: 'heightfield', heights, size: 2 }] as const
  const blown = launch({ colliders }, [-1.5, 0.3, 0], [1, -1, 0])
  expect(only(play(blown, 1)).position[1]).toBeCloseTo(-0.7, 4)
  const lying = play(launch({ forces, colliders }), 0.1)
  heights.fill(0.2)
  expect(only(play(lying, 0.1)).position[1]).toBeCloseTo(0.2, 3)
})
