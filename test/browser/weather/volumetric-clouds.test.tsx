import { EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import { particleStore } from 'r3f-particle-kit'
import { VolumetricClouds, type VolumetricCloudsProps } from 'r3f-particle-kit/weather'
import type { ReactNode } from 'react'
import { ACESFilmicToneMapping, Color, MeshNormalMaterial, SRGBColorSpace, type RGB } from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { mount, type MountOptions } from '../support/mount.js'
import type { Picture, Pixel } from '../support/picture.js'

type Triple = [number, number, number]

const clouds = (props: VolumetricCloudsProps = {}) => (
  <VolumetricClouds base={0} top={2} wind={[0, 0, 0]} {...props} />
)

/** An overcast of one colour, since only the sky lights it. */
const blue = { coverage: 1, sunIntensity: 0, skyColor: [0, 0, 1] } as const

async function sky(scene: ReactNode, eye: Triple, target: Triple, options: MountOptions = {}) {
  const view = await mount(scene, { camera: { fov: 60 }, ...options })
  const look = (from: Triple, to: Triple) => {
    view.state.camera.position.set(...from)
    view.state.camera.lookAt(...to)
  }
  look(eye, target)
  const show = async (next: ReactNode) => {
    await view.update(next)
    return view.run()
  }
  return Object.assign(view, { look, show })
}

const fromBelow = (scene: ReactNode, options?: MountOptions) => sky(scene, [0, -2, 0], [0, 0, -1], options)
const cloudy = (picture: Picture) => picture.find(([, , , alpha]) => alpha > 0)

function meanOf(picture: Picture, chosen: (pixel: Pixel) => boolean) {
  let sum = 0
  const { count } = picture.find((pixel) => chosen(pixel) && (sum += pixel[1] / pixel[3]) >= 0)
  expect(count).toBeGreaterThan(20)
  return sum / count
}

describe('the slab', () => {
  test('has no cloud pixel below `base` or above `top`', async () => {
    // Seen from the side in parallel, row 32 is y = 0 and a unit is 16 rows.
    const view = await mount(clouds({ base: -0.5, top: 1, coverage: 1, resolution: 0.25 }))
    const { top, bottom, count } = cloudy(view.run())
    expect(top).toBeGreaterThanOrEqual(16)
    expect(bottom).toBeLessThanOrEqual(40)
    expect(count).toBeGreaterThan(64 * 12)
  })

  test('keeps to its side of the horizon from below, from above and under a roll', async () => {
    const view = await sky(clouds({ coverage: 1 }), [0, -1, 0], [0, -1, -1])
    expect(cloudy(view.run())).toMatchObject({ top: 0, bottom: expect.toSatisfy((row) => row <= 32) })
    view.state.camera.rotateZ(Math.PI / 2)
    expect(cloudy(view.run())).toMatchObject({ right: 64, left: expect.toSatisfy((column) => column >= 32) })
    view.look([0, 3, 0], [0, 3, -1])
    expect(cloudy(view.run())).toMatchObject({ bottom: 64, top: expect.toSatisfy((row) => row >= 32) })
    view.look([0, 0.6, 0], [0, 0.6, -1])
    expect(cloudy(view.run()).count).toBe(64 * 64)
  })

  test('of two, the nearer hides the farther from either side', async () => {
    const layers = (
      <>
        {clouds(blue)}
        {clouds({ ...blue, base: 3, top: 5, skyColor: 'red' })}
      </>
    )
    const view = await fromBelow(layers)
    expect(view.run().centre).toEqual([0, 0, expect.toSatisfy((byte) => byte > 100), 255])
    view.look([0, 7, 0], [0, 0, -1])
    expect(view.run().centre).toEqual([expect.toSatisfy((byte) => byte > 100), 0, 0, 255])
  })

  test('goes from clear to overcast with `coverage`, and thins with `density`', async () => {
    const view = await sky(null, [0, 20, 0], [0, 0, -0.1])
    const covered = async (props: VolumetricCloudsProps) =>
      (await view.show(clouds(props))).find(([, , , alpha]) => alpha > 127).count / 64 ** 2
    expect(await covered({ coverage: 0 })).toBe(0)
    expect(Math.abs((await covered({ coverage: 0.5 })) - 0.5)).toBeLessThan(0.15)
    expect(await covered({ coverage: 1 })).toBe(1)
    expect(await covered({ coverage: 1, density: 0.01 })).toBe(0)
  })
})

describe('the clouds', () => {
  test('are the same picture for the same seed, and another for another', async () => {
    const first = (await fromBelow(clouds({ seed: 7 }))).run()
    const view = await fromBelow(clouds({ seed: 7 }), { strict: true })
    expect(view.run().data).toEqual(first.data)
    expect((await view.show(clouds({ seed: 8 }))).distanceTo(first)).toBeGreaterThan(10)
  })

  test('drift alike at any frame rate, to where `time` puts them', async () => {
    const wind: Triple = [2, 0, 0]
    const view = await fromBelow(clouds({ wind, time: 0 }))
    const start = view.run()
    const later = await view.show(clouds({ wind, time: 1 }))
    expect(later.distanceTo(start)).toBeGreaterThan(10)
    for (const hz of [20, 144]) {
      await view.show(clouds({ wind, time: 0 }))
      await view.update(clouds({ wind }))
      expect(view.run(1, hz).distanceTo(later)).toBeLessThan(0.05)
    }
  })

  test('keep a canvas that draws on demand running only while the wind blows', async () => {
    const view = await mount(clouds({ wind: [1, 0, 0] }), { frameloop: 'demand', width: 8, height: 8 })
    await vi.waitFor(() => expect(view.state.gl.info.render.frame).toBeGreaterThan(20), { timeout: 60_000 })
    await view.update(clouds())
    await vi.waitFor(() => expect(view.state.internal.frames).toBe(0), { timeout: 60_000 })
  })

  test('move smoothly a hundred million units from the origin', async () => {
    const view = await fromBelow(clouds({ coverage: 0.5 }))
    // A 32-bit float has steps of 8 there.
    const [start, nudged, moved] = [0, 0.02, 1].map((step) => {
      view.look([1e8 + step, -2, 0], [1e8 + step, 0, -2])
      return view.run()
    })
    expect(nudged.distanceTo(start)).toBeGreaterThan(0.1)
    expect(nudged.distanceTo(start)).toBeLessThan(moved.distanceTo(start) / 5)
  })

  test('have bright tops, shaded bases and a silver edge toward the sun', async () => {
    const thick = ([, , , alpha]: Pixel) => alpha > 250
    const thin = ([, , , alpha]: Pixel) => alpha > 30 && alpha < 150
    const lit = (sunDirection: Triple) =>
      clouds({ sunDirection, sunIntensity: 0.3, skyColor: 'black', coverage: 0.5 })
    const view = await sky(lit([0, 1, 0]), [0, 8, 0], [0, 0, -0.1])
    const above = view.run()
    view.look([0, -6, 0], [0, 0, -0.1])
    const below = view.run()
    expect(meanOf(above, thick)).toBeGreaterThan(1.1 * meanOf(below, thick))
    expect(meanOf(below, thin)).toBeGreaterThan(1.2 * meanOf(below, thick))
    expect(meanOf(below, thin)).toBeGreaterThan(1.2 * meanOf(await view.show(lit([1, 0.3, 0])), thin))
  })
})

/** A red square that faces a camera below the slab. */
const card = (y: number, size = 0.3 * (y + 2), transparent = false) => (
  <mesh position={[0, y, 0]} rotation-x={Math.PI / 2}>
    <planeGeometry args={[size, size]} />
    <meshBasicMaterial color="red" transparent={transparent} />
  </mesh>
)

const withCard = (object: ReactNode, props: VolumetricCloudsProps = {}) => (
  <>
    {object}
    {clouds({ ...blue, ...props })}
  </>
)

describe('objects', () => {
  const upward = (gl: object) => sky(null, [0, -2, 0], [0, 0, -1e-6], { gl: { antialias: false, ...gl } })

  test.each([{}, { logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }])(
    'hide the cloud behind them and fade in the cloud before them, with depth %o',
    async (depth) => {
      const view = await upward(depth)
      expect(view.state.gl.capabilities).toMatchObject(depth)
      const red = async (object: ReactNode, props = {}) =>
        (await view.show(withCard(object, props))).centre[0]
      expect(await red(card(-0.5))).toBe(255)
      expect(await red(card(3))).toBe(0)
      expect(await red(card(-0.5, 1, true))).toBe(255)
      expect(await red(card(3, 1, true))).toBe(0)
      // Between these heights the overcast is solid, and Beer's law gives 28 × 0.1 × 0.4 / 2 of optical depth.
      const thin = { density: 0.1 }
      const ratio = (await red(card(0.9), thin)) / (await red(card(0.5), thin))
      expect(ratio).toBeCloseTo(Math.exp(-0.56), 1)
    },
  )

  test('keep their outlines at a low resolution, antialiasing included, however thin', async () => {
    const view = await upward({ antialias: true })
    const pole = (
      <mesh position={[0, -1, 0]} rotation={[Math.PI / 2, 0, 0.3]}>
        <planeGeometry args={[0.03, 2]} />
        <meshBasicMaterial color="red" />
      </mesh>
    )
    const alone = await view.show(pole)
    const before = await view.show(withCard(pole, { resolution: 0.125 }))
    const reds = ({ data }: Picture) => data.filter((_, i) => i % 4 === 0)
    expect(alone.find(([red]) => red > 0 && red < 255).count).toBeGreaterThan(20)
    expect(reds(before)).toEqual(reds(alone))
    expect(before.find(([, , , alpha]) => alpha < 255).count).toBe(0)
  })

  test('are left alone by a pass with an override material', async () => {
    const view = await upward({})
    view.state.scene.overrideMaterial = new MeshNormalMaterial()
    expect(cloudy(await view.show(clouds(blue))).count).toBe(0)
  })
})

describe('colour', () => {
  const grey = clouds({ ...blue, skyColor: [1, 1, 1] })

  test('is tone mapped and encoded as a basic material of the same radiance is', async () => {
    const view = await fromBelow(grey)
    const [r, g, b] = view.run().centre
    const radiance: RGB = new Color().setRGB(r / 255, g / 255, b / 255, SRGBColorSpace)
    view.state.gl.toneMapping = ACESFilmicToneMapping
    const mapped = view.run().centre
    const basic = await view.show(
      <mesh rotation-x={Math.PI / 2}>
        <planeGeometry args={[50, 50]} />
        <meshBasicMaterial color={[radiance.r, radiance.g, radiance.b]} />
      </mesh>,
    )
    expect(Math.abs(mapped[0] - r)).toBeGreaterThan(4)
    expect(Math.abs(mapped[0] - basic.centre[0])).toBeLessThanOrEqual(2)
  })

  test('and occlusion are the same under an EffectComposer', async () => {
    const scene = withCard(card(-1, 1), { skyColor: [0.5, 0.7, 1] })
    const view = await fromBelow(scene)
    const direct = view.run()
    await view.update(
      <>
        {scene}
        <EffectComposer multisampling={0}>
          <ToneMapping mode={ToneMappingMode.LINEAR} />
        </EffectComposer>
      </>,
    )
    await vi.waitFor(() => expect(view.state.internal.priority).toBe(1))
    expect(view.run().distanceTo(direct)).toBeLessThan(1)
  })
})

describe('settings', () => {
  test('are tuned by name through the store, which refuses what the clouds do not take', async () => {
    const view = await fromBelow(clouds({ name: 'sky', coverage: 1 }))
    const { tune } = particleStore.getState()
    expect(cloudy(view.run()).count).toBe(64 * 64)
    tune('sky', { coverage: 0 })
    expect(cloudy(view.run()).count).toBe(0)
    expect(() => tune('sky', { coverage: 2 })).toThrow(/coverage: 2 is not a number from 0 to 1/)
    expect(() => tune('sky', { top: -1 })).toThrow(/top: -1 is not above base/)
  })

  test('of wind move nothing under respectReducedMotion, for a user who asks for that', async () => {
    vi.spyOn(window, 'matchMedia').mockReturnValue({ matches: true } as never)
    const view = await fromBelow(clouds({ wind: [3, 0, 0] }))
    particleStore.getState().setRespectReducedMotion(true)
    const held = view.run().distanceTo(view.run(1))
    particleStore.getState().setRespectReducedMotion(false)
    expect(held).toBe(0)
    expect(view.run().distanceTo(view.run(1))).toBeGreaterThan(1)
  })

  test('that are bad are reported once, and the last good ones stay', async () => {
    const onError = vi.fn()
    const view = await fromBelow(clouds({ onError }))
    const before = view.run()
    await view.show(clouds({ onError, top: -1 }))
    expect((await view.show(clouds({ onError, top: -1 }))).data).toEqual(before.data)
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
      'top: -1 is not above base, which is 0',
    ])
  })

  test('change without a new shader, and unmounting frees the GPU', async () => {
    const view = await fromBelow(clouds())
    const { info } = view.state.gl
    view.run()
    const programs = [...info.programs!]
    await view.show(clouds({ quality: 'low', steps: 20, seed: 2 }))
    expect(info.programs).toEqual(programs)
    await view.show(null)
    expect(info.programs).toEqual([])
    expect(info.memory).toMatchObject({ geometries: 0, textures: 0 })
  })
})

test('`time` shows its instant while the store is paused', async () => {
  const view = await fromBelow(clouds({ wind: [1, 0, 0], time: 5 }))
  const later = view.run()
  expect((await view.show(clouds({ wind: [1, 0, 0], time: 0 }))).distanceTo(later)).toBeGreaterThan(1)
  particleStore.setState({ paused: true })
  onTestFinished(() => particleStore.setState({ paused: false }))
  expect((await view.show(clouds({ wind: [1, 0, 0], time: 5 }))).distanceTo(later)).toBe(0)
})
