import type { ReactNode } from 'react'
import { BoxGeometry, ConeGeometry, IcosahedronGeometry, PlaneGeometry, WebGLCubeRenderTarget } from 'three'
import { paintSprite, type EmitterProps } from 'r3f-particle-kit'
import { describe, expect, test, vi } from 'vitest'
import { Dot, easel, edges, expectNear, perspective, RED, WHITE } from './fixtures.js'

const box = new BoxGeometry()
const lights = (
  <>
    <ambientLight intensity={0.3} />
    <hemisphereLight args={['#88f', '#420', 0.5]} />
    <directionalLight position={[3, 8, 2]} intensity={1.5} castShadow shadow-mapSize={[128, 128]} />
    <pointLight position={[-3, 3, 3]} intensity={10} color="#f80" castShadow shadow-mapSize={[64, 64]} />
  </>
)

describe('mesh particles', () => {
  test('are lit, and cast and receive shadows, as a mesh with a Lambert material does', async () => {
    const { draw } = await easel({ shadows: 'percentage', camera: { position: [3, 4, 6], fov: 35 } })
    const scene = (subject: ReactNode) => (
      <>
        {lights}
        {subject}
        <mesh position={[0.8, 2, 0.8]} scale={0.6} geometry={box} castShadow />
        <mesh position-y={-1.5} rotation-x={-Math.PI / 2} receiveShadow>
          <planeGeometry args={[9, 9]} />
          <meshLambertMaterial />
        </mesh>
      </>
    )
    const particle = (props: EmitterProps) =>
      draw(scene(<Dot geometry={box} size={1.5} color="#c86432" facing="upright" angle={0.3} {...props} />))
    const expected = await draw(
      scene(
        <mesh geometry={box} scale={1.5} rotation-y={0.3} castShadow receiveShadow>
          <meshLambertMaterial color="#c86432" />
        </mesh>,
      ),
    )
    expect((await particle({ castShadow: true, receiveShadow: true })).distanceTo(expected)).toBeLessThan(
      0.03,
    )
    expect((await particle({ receiveShadow: true })).distanceTo(expected)).toBeGreaterThan(1)
    expect((await particle({ castShadow: true })).distanceTo(expected)).toBeGreaterThan(0.2)
  })

  test('tumble out of the picture plane and stay rigid', async () => {
    const view = await easel()
    const areas = [await view.draw(<Dot geometry={new PlaneGeometry()} lit={false} spin={3} />)]
    for (let i = 0; i < 8; i++) areas.push(view.run(0.25))
    const counts = areas.map((picture) => picture.find().count)
    expect(counts[0]).toBe(32 * 32)
    expect(Math.min(...counts)).toBeLessThan(700)
    expect(Math.max(...counts)).toBeLessThan(32 * 32 + 20)
    const ball = await view.draw(<Dot geometry={new IcosahedronGeometry(0.5, 4)} lit={false} spin={3} />, 0.4)
    expect(edges(ball)).toEqual([16, 16, 48, 48])
  })

  test('point their y along the velocity, and leave the geometry alone', async () => {
    const view = await easel()
    const geometry = new ConeGeometry(0.25, 1)
    const disposed = vi.fn()
    geometry.addEventListener('dispose', disposed)
    for (const [velocity, turn] of [
      [[1, 1, 0], -Math.PI / 4],
      [[0, -1, 0], Math.PI],
    ] as const) {
      const picture = await view.draw(
        <Dot {...{ geometry, velocity }} lit={false} facing="velocity" closedForm={false} />,
      )
      expect(
        picture.distanceTo(await view.draw(<mesh geometry={geometry} scale={2} rotation-z={turn} />)),
      ).toBeLessThan(0.2)
    }
    await view.unmount()
    expect(Object.keys(geometry.attributes)).toEqual(['position', 'normal', 'uv'])
    expect(disposed).not.toHaveBeenCalled()
  })
})

describe('lit quads', () => {
  const plane = (
    <mesh>
      <planeGeometry args={[2, 2]} />
      <meshLambertMaterial color="#c86432" />
    </mesh>
  )

  test('are black in the dark, and take lights and the environment as a Lambert material does', async () => {
    const { draw, state } = await easel()
    const dot = <Dot lit color="#c86432" />
    expect((await draw(dot)).centre).toEqual([0, 0, 0, 255])
    const compare = async (light: ReactNode) => {
      const expected = (
        await draw(
          <>
            {light}
            {plane}
          </>,
        )
      ).centre
      expect(expected[0]).toBeGreaterThan(60)
      expectNear(
        (
          await draw(
            <>
              {light}
              {dot}
            </>,
          )
        ).centre,
        expected,
      )
    }
    await compare(<ambientLight color="#ffd0a0" />)
    await compare(<directionalLight position={[0, 0, 1]} intensity={2} />)
    const sky = new WebGLCubeRenderTarget(4).fromEquirectangularTexture(
      state.gl,
      paintSprite(() => [0.8, 0.6, 0.9, 1], 4),
    )
    // One colour needs no prefiltering, which takes seconds without a GPU.
    state.scene.environment = Object.assign(sky.texture, {
      isPMREMTexture: true,
      mipmaps: [{ width: 4, height: 4 }],
    })
    await compare(null)
  })

  test('are brighter on the side of the light', async () => {
    const { draw } = await easel()
    const picture = await draw(
      <>
        <directionalLight position={[1, 0, 0]} intensity={2} />
        <Dot lit angle={2} />
      </>,
    )
    expect(picture.at(44, 32)[0]).toBeGreaterThan(picture.at(20, 32)[0] + 40)
  })
})

describe('depthFade', () => {
  const wall = (z: number) => (
    <mesh position={[1, 0, z]}>
      <planeGeometry args={[2, 4]} />
      <meshBasicMaterial color="black" />
    </mesh>
  )

  test.each([
    ['an orthographic camera', {}],
    ['a perspective camera', perspective],
    ['logarithmic depth', { ...perspective, gl: { logarithmicDepthBuffer: true } }],
    ['reversed depth', { ...perspective, gl: { reversedDepthBuffer: true } }],
  ])(
    'fades by the distance to the scene behind, which hides what is behind it, with %s',
    async (_name, options) => {
      const { draw } = await easel(options)
      const soft = await draw(
        <>
          {wall(-0.5)}
          <Dot depthFade={2} />
        </>,
      )
      expect(soft.at(24, 32)).toEqual(WHITE)
      expectNear(soft.at(40, 32), [64, 64, 64, 255])
      expect(
        (
          await draw(
            <>
              {wall(-0.05)}
              <Dot />
            </>,
          )
        ).at(40, 32),
      ).toEqual(WHITE)
      expect(
        (
          await draw(
            <>
              {wall(0.05)}
              <Dot />
            </>,
          )
        ).at(40, 32),
      ).toEqual([0, 0, 0, 255])
      expect(
        (
          await draw(
            <>
              {wall(0.05)}
              <Dot depthTest={false} color="red" />
            </>,
          )
        ).at(40, 32),
      ).toEqual(RED)
    },
  )

  test('draws the scene once more however many fields use it, and not at all if none does', async () => {
    const { draw, state } = await easel()
    const calls = async (depthFade: number) => {
      await draw(
        <>
          {wall(-1)}
          {[1, 2, 3].map((key) => (
            <Dot key={key} depthFade={depthFade} />
          ))}
        </>,
        0.1,
      )
      return state.gl.info.render.calls
    }
    expect([await calls(1), await calls(0)]).toEqual([5, 4])
  })

  test('also fades particles near the camera, as nearFade does alone', async () => {
    const { draw } = await easel(perspective)
    expectNear((await draw(<Dot position-z={9.4} depthFade={2} />)).centre, [64, 64, 64, 64])
    expectNear((await draw(<Dot position-z={9.4} nearFade={1} />)).centre, [128, 128, 128, 128])
    expect((await draw(<Dot position-z={9.4} depthFade={2} nearFade={0} />)).centre).toEqual(WHITE)
  })
})
