// Each mode against one of three's own meshes, on both renderers.
import * as webgl from 'r3f-particle-kit'
import * as webgpu from 'r3f-particle-kit/webgpu'
import { Fragment, type ReactNode } from 'react'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { expectNear } from '../browser/look/fixtures.js'
import { mount, type MountOptions } from '../browser/support/mount.js'
import { mountGpu } from './support/mount.js'

/** Orange, with an alpha that rises from 0 at the left to 1 at the right. */
const ramp = webgl.paintSprite((u) => [0.9, 0.5, 0.2, Math.floor(4 * (u + 1)) / 7], 32)
const dot = { count: 1, size: 2, seed: 1, texture: ramp, opacity: 0.8 }
const { CustomBlending, OneFactor, OneMinusSrcAlphaFactor, OneMinusSrcColorFactor } = THREE

const twins = {
  screen: {
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcColorFactor,
    premultipliedAlpha: true,
  },
  subtractive: { blending: THREE.SubtractiveBlending, premultipliedAlpha: true },
  cutout: { transparent: false, alphaTest: 0.5 },
} satisfies Record<string, THREE.MeshBasicMaterialParameters>

const Card = (props: THREE.MeshBasicMaterialParameters) => (
  <mesh>
    <planeGeometry args={[2, 2]} />
    <meshBasicMaterial map={ramp} transparent opacity={0.8} {...props} />
  </mesh>
)

/** The middle of each step of the ramp. */
const STEPS = [18, 22, 26, 30, 34, 38, 42, 46]
const backdrop = <color attach="background" args={['#6080a0']} />

describe.each([
  { name: 'WebGLRenderer', Emitter: webgl.Emitter, start: mount },
  { name: 'WebGPURenderer', Emitter: webgpu.Emitter, start: mountGpu },
])('$name', ({ Emitter, start }) => {
  async function painter(options: MountOptions = { linear: true }) {
    const view = await start(null, options)
    let scenes = 0
    return async (...scene: ReactNode[]) => {
      await view.update(scene.map((each) => <Fragment key={scenes++}>{each}</Fragment>))
      const picture = view.run(0.1, 10)
      return STEPS.map((x) => picture.at(x, 32))
    }
  }

  test.each([
    { setting: 'plainly', options: { linear: true } },
    { setting: 'with tone mapping', options: { flat: false } },
  ])('blends as a mesh does, $setting', async ({ options }) => {
    const draw = await painter(options)
    const colors = async (scene: ReactNode) =>
      (await draw(backdrop, scene)).flatMap((pixel) => pixel.slice(0, 3))
    for (const blending of ['screen', 'subtractive', 'cutout'] as const)
      expectNear(
        await colors(<Emitter {...dot} blending={blending} />),
        await colors(<Card {...twins[blending]} />),
        3,
      )
    const raw = (
      <Card opacity={1} blending={CustomBlending} blendSrc={OneFactor} blendDst={OneMinusSrcAlphaFactor} />
    )
    expectNear(await colors(<Emitter {...dot} opacity={1} blending="premultiplied" />), await colors(raw), 3)
  })

  test('fog and opacity fade the light that a mode adds or takes away, and fog tints only what covers', async () => {
    const draw = await painter()
    const behind = (await draw(backdrop))[0].slice(0, 3)
    const halfFog = <fog attach="fog" args={['#00ff00', 5, 15]} />
    for (const blending of ['screen', 'subtractive'] as const) {
      const fogged = await draw(backdrop, halfFog, <Emitter {...dot} blending={blending} />)
      expectNear(
        fogged.flat(),
        (await draw(backdrop, <Emitter {...dot} opacity={0.4} blending={blending} />)).flat(),
        2,
      )
    }
    const orange = new THREE.Color().setRGB(0.9, 0.5, 0.2, THREE.SRGBColorSpace).toArray()
    const fogged = await draw(backdrop, halfFog, <Emitter {...dot} blending="premultiplied" />)
    fogged.forEach((pixel, step) => {
      const cover = step / 7
      const expected = orange.map(
        (own, i) => 255 * 0.4 * (own + (i === 1 ? cover : 0)) + behind[i] * (1 - 0.8 * cover),
      )
      expectNear(pixel, expected, 3)
    })
  })

  test('on a transparent canvas, what is clear in the picture covers nothing', async () => {
    const draw = await painter()
    for (const blending of ['screen', 'subtractive', 'cutout'] as const) {
      const pixels = await draw(<Emitter {...dot} blending={blending} />)
      expect(pixels[0], blending).toEqual([0, 0, 0, 0])
      expect(pixels[7][3], blending).toBeGreaterThan(blending === 'cutout' ? 254 : 50)
    }
  })

  test('a cutout hides what is drawn after it and behind it, from the alphaTest up', async () => {
    const draw = await painter()
    const later = (
      <mesh position-z={-1} renderOrder={1}>
        <planeGeometry args={[4, 4]} />
        <meshBasicMaterial color="blue" transparent />
      </mesh>
    )
    const pixels = await draw(<Emitter {...dot} opacity={1} blending="cutout" alphaTest={0.2} />, later)
    expect(pixels.map(([, , blue]) => blue === 255)).toEqual([true, true, ...Array(6).fill(false)])
  })

  test('a trail is blended as its particle is', async () => {
    const draw = await painter()
    const trail = { length: 1, widthOverLength: [1], opacityOverLength: [1] }
    const shot = {
      bursts: [{ count: 1 }],
      velocity: [40, 0, 0],
      position: [-2, 0, 0],
      size: 1,
      softness: 0,
      color: [0.5, 0.5, 0.5],
      trail,
    } as const
    const behind = (await draw(backdrop))[0].slice(0, 3)
    const laws = {
      screen: (own: number) => 127.5 + own / 2,
      subtractive: (own: number) => own / 2,
      premultiplied: () => 127.5,
      cutout: () => 127.5,
    }
    for (const [blending, law] of Object.entries(laws))
      expectNear(
        (await draw(backdrop, <Emitter {...shot} blending={blending as 'screen'} />))[3],
        behind.map(law),
        2,
      )
  })
})
