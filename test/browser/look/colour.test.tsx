import { EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { waitFor } from '@testing-library/react'
import { Emitter, paintSprite } from 'r3f-particle-kit'
import { CanvasTexture, DataUtils, Fog, FogExp2, HalfFloatType, WebGLRenderTarget } from 'three'
import { describe, expect, test } from 'vitest'
import { Dot, easel, expectNear, NOTHING, perspective } from './fixtures.js'

const Plane = (material: React.ComponentProps<'meshBasicMaterial'>) => (
  <mesh>
    <planeGeometry args={[2, 2]} />
    <meshBasicMaterial transparent {...material} />
  </mesh>
)

describe('a colour gives the pixel that meshBasicMaterial gives', () => {
  test.each([true, false])('with flat = %s', async (flat) => {
    const { draw } = await easel({ flat })
    for (const opacity of [1, 0.5]) {
      const expected = (await draw(<Plane color="#c86432" opacity={opacity} />)).centre
      expectNear((await draw(<Dot color="#c86432" opacity={opacity} />)).centre, expected)
      if (flat && opacity === 1) expect(expected).toEqual([0xc8, 0x64, 0x32, 255])
    }
  })

  test('under an EffectComposer', async () => {
    const view = await easel({ flat: false })
    const composed = async (subject: React.ReactNode) => {
      await view.update(
        <>
          {subject}
          <EffectComposer multisampling={0}>
            <ToneMapping />
          </EffectComposer>
        </>,
      )
      await waitFor(() => expect(view.run().centre[0]).toBeGreaterThan(100))
      return view.run().centre
    }
    const expected = await composed(<Plane color="#c86432" />)
    expect(expected[0]).not.toBe(0xc8)
    expectNear(await composed(<Dot color="#c86432" />), expected)
  })

  test('in fog, which hides additive and multiplying particles and does not tint them', async () => {
    const { draw, state } = await easel(perspective)
    for (const fog of [new FogExp2('#3060ff', 0.08), new Fog('#3060ff', 5, 15)]) {
      state.scene.fog = fog
      expectNear((await draw(<Dot color="#c86432" />)).centre, (await draw(<Plane color="#c86432" />)).centre)
    }
    expectNear((await draw(<Dot color="red" blending="additive" />)).centre, [128, 0, 0, 128])
    state.scene.fog = new Fog('#3060ff', 1, 5)
    expect((await draw(<Dot blending="additive" />)).centre).toEqual(NOTHING)
    expect((await draw(<Dot color="black" blending="multiply" />)).centre).toEqual(NOTHING)
  })
})

test('each blending mode follows its law', async () => {
  const { draw, state } = await easel()
  state.gl.setClearColor('#408020', 1)
  const over = async (blending: 'normal' | 'additive' | 'multiply') =>
    (await draw(<Dot color="#804000" opacity={0.5} blending={blending} />)).centre
  expectNear(await over('normal'), [96, 96, 16, 255])
  expectNear(await over('additive'), [128, 160, 32, 255])
  expectNear(await over('multiply'), [48, 80, 16, 255])
})

test('a float target gets values above 1, and never an alpha outside 0 to 1 or a value that is not finite', async () => {
  const { draw, state } = await easel()
  const target = new WebGLRenderTarget(64, 64, { type: HalfFloatType })
  const read = async (scene: React.ReactNode) => {
    state.gl.setRenderTarget(target)
    await draw(scene)
    const halves = new Uint16Array(4 * 64 * 64)
    state.gl.readRenderTargetPixels(target, 0, 0, 64, 64, halves)
    return Array.from(halves, DataUtils.fromHalfFloat)
  }
  const centre = 4 * (32 * 64 + 32)
  expect((await read(<Dot color={[2, 1, 0.5]} intensity={4} />)).slice(centre, centre + 4)).toEqual([
    8, 4, 2, 1,
  ])
  for (const blending of ['normal', 'additive', 'multiply'] as const) {
    const values = await read(
      <>
        <Emitter
          count={30}
          lifetime={1}
          size={[0, 3]}
          stretch={1}
          intensity={20}
          opacityOverLife={[5, 0]}
          blending={blending}
        />
        <Dot color={[1000, 1000, 1000]} intensity={1000} position={[1, 1, 1]} />
      </>,
    )
    expect(values.every((value, i) => value >= 0 && (i % 4 === 3 ? value <= 1 : value < Infinity))).toBe(true)
  }
})

describe('on a transparent canvas', () => {
  test('the black round an additive sprite and the white round a multiplying one cover nothing', async () => {
    const { draw } = await easel()
    const blob = (inside: number, outside: number) =>
      paintSprite((u, v) => {
        const grey = Math.hypot(u, v) < 0.5 ? inside : outside
        return [grey, grey, grey, 1]
      })
    const glow = await draw(<Dot blending="additive" texture={blob(1, 0)} />)
    expect([glow.at(18, 18), glow.centre]).toEqual([NOTHING, [255, 255, 255, 255]])
    const shade = await draw(<Dot blending="multiply" texture={blob(0.25, 1)} />)
    expect(shade.at(18, 18)).toEqual(NOTHING)
    expectNear(shade.centre, [0, 0, 0, 0.75 * 255])
  })

  test('a white sprite on transparent black has no dark fringe, magnified or minified', async () => {
    const { draw } = await easel()
    const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 })
    const context = canvas.getContext('2d')!
    context.fillStyle = 'white'
    context.fillRect(5, 5, 6, 6)
    const painted = paintSprite((u, v) => (Math.hypot(u, v) < 0.4 ? [1, 1, 1, 1] : [0, 0, 0, 0]), 16)
    for (const texture of [new CanvasTexture(canvas), painted]) {
      for (const size of [4, 0.3]) {
        const picture = await draw(<Dot texture={texture} size={size} />)
        expect(picture.find(([, , , alpha]) => alpha > 10 && alpha < 245).count).toBeGreaterThan(3)
        // White, premultiplied, is its own alpha.
        expect(picture.find(([red, , , alpha]) => alpha - red > 1).count).toBe(0)
      }
    }
  })
})
