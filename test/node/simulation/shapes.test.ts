import { pointsFromImage } from 'r3f-particle-kit'
import {
  Bone,
  BufferAttribute,
  BufferGeometry,
  Mesh,
  PlaneGeometry,
  Scene,
  Skeleton,
  SkinnedMesh,
} from 'three'
import { expect, test } from 'vitest'
import { expectNear, expectUniform, length, play, played } from './support.js'

const COUNT = 4000
const draw = (shape, count = COUNT) => played({ count, speed: 1, shape }, 0).snapshot()
const flat = ([x, , z]) => Math.hypot(x, z)
const turn = ([x, , z]) => Math.atan2(z, x) / (2 * Math.PI) + 0.5
const roundTube = (p) => Math.atan2(p[1], flat(p) - 2)

// Each measure is the share of the shape that lies below a particle's position p or velocity v in some respect.
test.each([
  [{ type: 'point' }, [(_, v) => (v[1] + 1) / 2, (_, v) => turn(v)]],
  [{ type: 'line', from: [1, 0, 0], to: [3, 4, 0] }, [(p) => p[1] / 4, (p) => (p[0] - 1) / 2]],
  [{ type: 'box', size: [2, 4, 6] }, [(p) => p[0] / 2 + 0.5, (p) => p[1] / 4 + 0.5, (p) => p[2] / 6 + 0.5]],
  [{ type: 'sphere', radius: 2 }, [(p) => (length(p) / 2) ** 3, (p) => (p[1] / length(p) + 1) / 2, turn]],
  [{ type: 'sphere', radius: 2, surface: true }, [(p) => p[0] / 4 + 0.5, (p) => p[1] / 4 + 0.5]],
  [{ type: 'hemisphere' }, [(p) => length(p) ** 3, (p) => p[1] / length(p)]],
  [
    { type: 'cone', angle: 0.5, radius: 2 },
    [(p) => (flat(p) / 2) ** 2, (_, v) => (1 - v[1]) / (1 - Math.cos(0.5)), turn],
  ],
  [{ type: 'disc', radius: 3 }, [(p) => (flat(p) / 3) ** 2, turn]],
  [{ type: 'torus', radius: 2, tube: 1 }, [(p) => (flat(p) - 2) ** 2 + p[1] ** 2, turn]],
  [
    { type: 'torus', radius: 2, tube: 1, surface: true },
    [(p) => (2 * roundTube(p) + Math.sin(roundTube(p))) / (4 * Math.PI) + 0.5],
  ],
  [{ type: 'mesh', geometry: new PlaneGeometry(2, 2, 3, 2) }, [(p) => (p[0] + 1) / 2, (p) => (p[1] + 1) / 2]],
])('shape %# is uniform', (shape, measures) => {
  const particles = draw(shape)
  for (const measure of measures)
    expectUniform(particles.map(({ position, velocity }) => measure(position, velocity)))
})

test("a box's faces get particles by their area, leaving along the normal", () => {
  const size = [1, 2, 4]
  const particles = draw({ type: 'box', size, surface: true })
  const share = (axis) =>
    particles.filter(({ position, velocity }) => position[axis] === (velocity[axis] * size[axis]) / 2)
      .length / COUNT
  expectNear([0, 1, 2].map(share), [8 / 14, 4 / 14, 2 / 14], 0.025)
})

test("a mesh's triangles get particles by their area", () => {
  const corners = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 5, 3, 0, 5, 0, 3, 5]
  const geometry = new BufferGeometry().setAttribute(
    'position',
    new BufferAttribute(new Float32Array(corners), 3),
  )
  const particles = draw({ type: 'mesh', mesh: new Mesh(geometry) })
  expectNear([particles.filter(({ position }) => position[2] > 1).length / COUNT], [0.9], 0.02)
  expect(particles[0].velocity).toEqual([0, 0, 1])
})

test('births and homes follow a skinned mesh', () => {
  const geometry = new PlaneGeometry()
  geometry.setAttribute('skinIndex', new BufferAttribute(new Uint16Array(16), 4))
  geometry.setAttribute(
    'skinWeight',
    new BufferAttribute(
      new Float32Array(16).map((_, i) => +(i % 4 === 0)),
      4,
    ),
  )
  const bone = new Bone()
  const mesh = new SkinnedMesh(geometry).add(bone)
  new Scene().add(mesh)
  mesh.bind(new Skeleton([bone]))
  const simulation = played(
    { count: 5, shape: { type: 'mesh', mesh }, forces: [{ type: 'spring', stiffness: 100, damping: 20 }] },
    0,
  )
  bone.position.z = 3
  mesh.position.z = 1
  play(simulation, 2).emit(1)
  expectNear(
    simulation.snapshot().map(({ position }) => position[2]),
    Array(6).fill(4),
    1e-3,
  )
})

test('a mesh shape waits for its ref', () => {
  const mesh = { current: null as Mesh | null }
  const simulation = played({ count: 5, shape: { type: 'mesh', mesh } }, 0.1)
  expect(simulation.alive).toBe(0)
  mesh.current = new Mesh(new PlaneGeometry())
  expect(play(simulation, 0.1).alive).toBe(5)
})

test('a standing population covers its points evenly, and keeps them as members are replaced', () => {
  const shape = { type: 'points', positions: [0, 1, 2, 3].map((x) => [x, 0, 0]) }
  const places = (count) =>
    played({ count, shape, lifetime: [0.1, 0.3] } as never, 1)
      .snapshot()
      .map(({ position }) => position[0])
      .sort()
  expect([places(2), places(4), places(8)]).toEqual([
    [0, 2],
    [0, 1, 2, 3],
    [0, 0, 1, 1, 2, 2, 3, 3],
  ])
})

test('an image gives a point for each opaque pixel, upright, in linear colour', () => {
  const data = [255, 188, 0, 255, 9, 9, 9, 0, 9, 9, 9, 100, 0, 0, 255, 200]
  const { positions, colors } = pointsFromImage({ data, width: 2, height: 2 }, { width: 4 })
  expect([...positions]).toEqual([-1, 1, 0, 1, -1, 0])
  expectNear([...colors], [1, 0.5, 0, 0, 0, 1], 0.005)
  expect(() => pointsFromImage({ width: 2, height: 2 } as never)).toThrow('getImageData')
})
