import {
  BoxGeometry,
  BufferAttribute,
  Color,
  DataTexture,
  DataUtils,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Scene,
  SRGBColorSpace,
} from 'three'
import { expect, test } from 'vitest'
import { tunable } from './shape-support.js'
import { expectNear, expectUniform, mean, play, played } from './support.js'

/** Each particle's place and linear colour. */
function colored(field: ReturnType<typeof tunable>) {
  const { redGreen, blueOpacity } = field.play(1 / 60).field.backend.pool.columns
  return field.places().map((place, slot) => ({
    place,
    color: [redGreen[slot], redGreen[slot] >>> 16, blueOpacity[slot]].map((bits) =>
      DataUtils.fromHalfFloat(bits & 0xffff),
    ),
  }))
}
const ownColors = (mesh) => tunable({ count: 60, shape: { type: 'mesh', mesh, colors: true } })

test("a group's visible meshes get particles by their area as they stand", () => {
  const geometry = new PlaneGeometry()
  const [small, large, hidden] = [1, 2, 3].map((z) => new Mesh(geometry).translateZ(z))
  large.scale.set(-3, 1, 1)
  hidden.visible = false
  const group = new Group().add(
    small,
    new Group().translateZ(2).add(large),
    hidden,
    new InstancedMesh(geometry, undefined, 1),
  )
  new Scene().add(group.translateZ(10))
  const particles = played({ count: 2000, speed: 1, shape: { type: 'mesh', mesh: group } }, 0).snapshot()
  expect(new Set(particles.map(({ position }) => position[2]))).toEqual(new Set([11, 14]))
  expectNear([mean(particles.map(({ position }) => +(position[2] === 14)))], [0.75], 0.03)
  expectUniform(
    particles.filter(({ position }) => position[2] === 14).map(({ position }) => position[0] / 3 + 0.5),
  )
  // Mirrored or not, three shows the side that faces +z.
  expect(particles.every(({ velocity }) => velocity[2] === 1)).toBe(true)
})

test('a group is waited for while it is empty, and homes follow its parts', () => {
  const group = new Group()
  const forces = [{ type: 'spring', stiffness: 100, damping: 20 }] as const
  const simulation = played({ count: 3, forces, shape: { type: 'mesh', mesh: group } }, 0.1)
  expect(simulation.alive).toBe(0)
  group.add(new Mesh(new PlaneGeometry()))
  play(simulation, 0.1)
  group.children[0].position.z = 2
  expectNear(
    play(simulation, 2)
      .snapshot()
      .map(({ position }) => position[2]),
    [2, 2, 2],
    1e-3,
  )
})

test("a material's colour multiplies the vertex colours, and a change of it shows", () => {
  const geometry = new PlaneGeometry()
  geometry.setAttribute(
    'color',
    new BufferAttribute(new Float32Array([0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 0, 1]), 3),
  )
  const material = new MeshBasicMaterial({ vertexColors: true })
  const field = ownColors(new Mesh(geometry, material))
  for (const blue of [0.5, 0.25]) {
    material.color.b = blue
    for (const { place, color } of colored(field))
      expectNear(color, [place[0] + 0.5, place[1] + 0.5, blue], 1e-3)
  }
})

test('each face of a box takes its own material', () => {
  const materials = [0, 1, 2, 3, 4, 5].map((face) => new MeshBasicMaterial({ color: new Color(face, 0, 0) }))
  for (const { place, color } of colored(ownColors(new Mesh(new BoxGeometry(), materials)))) {
    const axis = place.findIndex((part) => Math.abs(part) === 0.5)
    expect(color[0]).toBe(2 * axis + +(place[axis] < 0))
  }
})

test.each([false, true])('a texture gives its texel in linear colour, with flipY %s', (flipY) => {
  const map = new DataTexture(new Uint8Array([188, 0, 0, 255, 0, 188, 0, 255]), 1, 2)
  Object.assign(map, { flipY, colorSpace: SRGBColorSpace, needsUpdate: true })
  for (const { place, color } of colored(
    ownColors(new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ map }))),
  ))
    expectNear(color, place[1] < 0 !== flipY ? [0.5, 0, 0] : [0, 0.5, 0], 0.005)
})

test('unless it is asked, a mesh gives no colour', () => {
  const mesh = new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ color: 'red' }))
  expect(colored(tunable({ count: 1, shape: { type: 'mesh', mesh } }))[0].color).toEqual([1, 1, 1])
})
