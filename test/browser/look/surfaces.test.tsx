import { paintSprite } from 'r3f-particle-kit'
import {
  BoxGeometry,
  Euler,
  Float32BufferAttribute,
  MathUtils,
  PlaneGeometry,
  Quaternion,
  SphereGeometry,
} from 'three'
import { expect, test } from 'vitest'
import {
  Dot,
  easel,
  edges,
  expectNear,
  GREEN,
  NOTHING,
  quarters,
  RED,
  Shot,
  WHITE,
  YELLOW,
} from './fixtures.js'

const plane = new PlaneGeometry()
const unlit = { lit: false, facing: 'world' } as const

test('side culls the faces of a mesh, and one that writes no depth hides nothing', async () => {
  const { draw } = await easel()
  expect((await draw(<Dot {...unlit} geometry={plane} side="front" />)).centre).toEqual(WHITE)
  expect((await draw(<Dot {...unlit} geometry={plane} side="back" />)).centre).toEqual(NOTHING)
  const before = (depthWrite: boolean) => (
    <>
      <Dot {...unlit} geometry={plane} depthWrite={depthWrite} />
      <mesh geometry={plane} position-z={-1} renderOrder={1}>
        <meshBasicMaterial color="red" transparent />
      </mesh>
    </>
  )
  expect([(await draw(before(true))).centre, (await draw(before(false))).centre]).toEqual([WHITE, RED])
})

test("the alpha of vertex colours fades a mesh as it does with three's material", async () => {
  const { draw } = await easel()
  const colors = new Float32BufferAttribute([1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0.5, 1, 1, 1, 0.2], 4)
  const geometry = plane.clone().setAttribute('color', colors)
  const expected = await draw(
    <mesh geometry={geometry} scale={2}>
      <meshBasicMaterial vertexColors transparent />
    </mesh>,
  )
  expect((await draw(<Dot {...unlit} geometry={geometry} />)).distanceTo(expected)).toBeLessThan(0.05)
})

test('rimFade is a smooth step of the cosine to the eye', async () => {
  const { draw } = await easel()
  const picture = await draw(
    <Dot {...unlit} geometry={new SphereGeometry(0.5, 64, 48)} size={4} rimFade={[1, 0.2]} />,
  )
  const columns = [32, 48, 56, 61]
  const cosines = columns.map((x) => Math.sqrt(1 - ((x + 0.5 - 32) / 32) ** 2))
  const expected = cosines.map((cosine) => 255 * (1 - MathUtils.smoothstep(cosine, 0.2, 1)))
  expectNear(
    columns.map((x) => picture.at(x, 32)[3]),
    expected,
    4,
  )
})

test("facing view gives a mesh the camera's axes, and its angles may turn in the order YXZ", async () => {
  const view = await easel({ camera: { position: [4, 3, 5], fov: 30 } })
  const box = new BoxGeometry(1, 0.5, 0.2)
  const turn = view.state.camera.quaternion
    .clone()
    .multiply(new Quaternion().setFromEuler(new Euler(0.7, 1, 0.3, 'YXZ')))
  const expected = await view.draw(
    <mesh geometry={box} scale={2} quaternion={turn}>
      <meshBasicMaterial />
    </mesh>,
  )
  const drawn = (orientationOrder: 'XYZ' | 'YXZ') =>
    view.draw(
      <Dot
        geometry={box}
        lit={false}
        facing="view"
        orientation={[0.7, 1, 0.3]}
        orientationOrder={orientationOrder}
      />,
    )
  expect((await drawn('YXZ')).distanceTo(expected)).toBeLessThan(0.3)
  expect((await drawn('XYZ')).distanceTo(expected)).toBeGreaterThan(3)
})

test('stretchBySize makes a small particle as much shorter', async () => {
  const { draw } = await easel()
  const streak = (bySize: boolean) =>
    draw(<Shot texture={quarters} size={0.5} velocity={[1, 0, 0]} stretch={2} stretchBySize={bySize} />)
  expect(edges(await streak(false))).toEqual([12, 28, 52, 36])
  expect(edges(await streak(true))).toEqual([20, 28, 44, 36])
})

test('warp shifts the picture by its flow map', async () => {
  const { draw } = await easel()
  const texture = paintSprite(() => [1, 0.5, 0, 1], 4)
  const picture = await draw(<Dot texture={quarters} warp={{ texture, strength: 0.25 }} />)
  expect([picture.at(20, 24), picture.at(28, 24), picture.at(28, 40)]).toEqual([RED, GREEN, YELLOW])
})
