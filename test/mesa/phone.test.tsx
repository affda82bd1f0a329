// A second driver, with a phone's medium precision and its limit on textures.
import { Effect, Emitter, type EmitterProps } from 'r3f-particle-kit'
import { SnowCover, VolumetricClouds } from 'r3f-particle-kit/weather'
import { BoxGeometry } from 'three'
import { beforeAll, expect, test, vi } from 'vitest'
import { source, stage, WHITE } from '../browser/clonk/stage.js'
import { perspective, quarters } from '../browser/look/fixtures.js'
import { mount } from '../browser/support/mount.js'

const medium = { gl: { antialias: false, precision: 'mediump' } } as const

beforeAll(() => {
  const gl = document.createElement('canvas').getContext('webgl2')
  const driver = gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL)
  const advice =
    "This pass needs Mesa's EGL, GLES and llvmpipe driver; `node scripts/install-mesa.mjs` names the packages"
  expect(String(driver), advice).toContain('llvmpipe')
  expect(gl!.getParameter(gl!.MAX_TEXTURE_SIZE)).toBe(4096)
})

test('particles and weather look the same at medium precision as at high', async () => {
  const errors = vi.spyOn(console, 'error')
  const common: EmitterProps = { rate: 40, seed: 1, size: 0.3, lifetime: 2, spin: [-3, 3] }
  const scenes = {
    'closed form': <Emitter {...common} texture={quarters} sizeOverLife={[1, 2]} />,
    stepped: <Emitter {...common} sort="depth" trail={{}} depthFade={1} />,
    meshes: <Emitter {...common} geometry={new BoxGeometry()} />,
    campfire: <Effect preset="campfire" seed={1} />,
    clouds: <VolumetricClouds base={1} top={5} scale={4} time={0} steps={16} coverage={0.7} />,
    snow: <SnowCover position-y={-1} resolution={16} />,
  }
  const views = [await mount(null, perspective), await mount(null, { ...perspective, ...medium })]
  for (const [name, scene] of Object.entries(scenes)) {
    const pictures = []
    for (const view of views) {
      await view.update(
        <group key={name}>
          <ambientLight intensity={3} />
          {scene}
        </group>,
      )
      pictures.push(view.run(1, 30))
    }
    expect(pictures[0].find().count, name).toBeGreaterThan(50)
    expect(pictures[1].distanceTo(pictures[0]), name).toBeLessThan(0.1)
  }
  expect(errors.mock.calls).toEqual([])
})

test('90,000 Clonk sprites are drawn, the first and the last in their places, with a handful of uploads', async () => {
  const { world, view, draw, errors } = await stage({ src: source('MaxCount=200000') }, null, medium)
  world.createParticle('P', 8, 8, 0, 0, 40)
  for (let i = 2; i < 90_000; i++) world.createParticle('P', 500, 500, 0, 0, 10)
  world.createParticle('P', 56, 56, 0, 0, 40)
  const upload = vi.spyOn(view.state.gl.getContext(), 'texSubImage2D')
  const picture = draw()
  expect([world.alive, errors()]).toEqual([90_000, []])
  expect([picture.at(8, 8), picture.at(56, 56), picture.find().count]).toEqual([WHITE, WHITE, 128])
  expect(upload.mock.calls.length).toBeLessThanOrEqual(3)
})

test('a field that is too large for the device says so, and is drawn again once it fits', async () => {
  const onError = vi.fn()
  const field = (count: number) => (
    <Emitter key={count} count={count} size={2} softness={0} onError={onError} />
  )
  const view = await mount(null)
  // The least that a field can ask for and overflow a real limit would take hundreds of megabytes.
  view.state.gl.capabilities.maxTextureSize = 64
  await view.update(field(3000))
  expect(view.run().find().count).toBe(0)
  expect(onError.mock.calls.join()).toMatch(/capacity: it needs a texture of \d+ texels.*64 × 64/)
  await view.update(field(1))
  expect(view.run().centre).toEqual(WHITE)
})
