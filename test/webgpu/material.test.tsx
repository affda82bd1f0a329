import { Emitter, type EmitterProps, type NodeExtension } from 'r3f-particle-kit/webgpu'
import { uniform, vec4 } from 'three/tsl'
import { ClippingGroup, MeshNormalMaterial, MeshNormalNodeMaterial, Plane, Vector3 } from 'three/webgpu'
import { expect, test, vi } from 'vitest'
import { readPicture } from '../browser/support/picture.js'
import { mountGpu } from './support/mount.js'

const one = { count: 1, size: 2, softness: 0 } satisfies EmitterProps
const black = <color attach="background" args={['black']} />
const srgb = (linear: number) => 255 * (1.055 * linear ** (1 / 2.4) - 0.055)

test.each([false, true])(
  'depthFade thins a particle near a wall on a smoothed sRGB canvas (WebGL 2 fallback: %s)',
  async (forceWebGL) => {
    const view = await mountGpu(
      <>
        <mesh position={[0, 0, -0.25]}>
          <planeGeometry args={[9, 9]} />
          <meshBasicMaterial color="black" />
        </mesh>
        <Emitter {...one} depthFade={1} />
      </>,
      {},
      { forceWebGL, antialias: true },
    )
    expect(Math.abs(view.run().centre[0] - srgb(0.25))).toBeLessThan(3)
  },
)

test("depthFade says so where the fallback cannot read the canvas's depth", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const view = await mountGpu(<Emitter {...one} depthFade={1} />, { linear: true }, { forceWebGL: true })
  view.run(0.1)
  expect(warn.mock.calls.filter(([message]) => String(message).includes('depthFade'))).toHaveLength(1)
})

test('the nodes prop moves and colours particles with TSL, and its uniforms are live', async () => {
  const shift = uniform(1)
  const nodes: NodeExtension = {
    vertex: ({ position }) => void position.x.addAssign(shift),
    fragment: (color, uv) => color.mul(vec4(uv.y.step(0.5), 1, 0, 1)),
  }
  const view = await mountGpu(
    <>
      {black}
      <Emitter {...one} simulate="gpu" nodes={nodes} />
    </>,
  )
  const picture = view.run()
  expect([picture.at(48, 24), picture.at(48, 40), picture.at(24, 32)]).toEqual([
    [255, 255, 0, 255],
    [0, 255, 0, 255],
    [0, 0, 0, 255],
  ])
  shift.value = -1
  expect(view.run().at(16, 40)).toEqual([0, 255, 0, 255])
})

test('fields that look alike share one shader and keep their own values, one draw call each', async () => {
  const field = (x: number, color: string, simulate: 'cpu' | 'gpu') => (
    <Emitter key={x} {...one} size={1} position={[x, 0, 0]} color={color} simulate={simulate} />
  )
  const view = await mountGpu([field(-1, 'red', 'gpu')], { linear: true })
  view.run()
  const compiled = vi.spyOn(view.device, 'createShaderModule')
  await view.update([field(-1, 'red', 'gpu'), field(0, 'lime', 'gpu'), field(1, 'blue', 'cpu')])
  view.renderer.info.reset()
  const picture = view.run()
  expect([16, 32, 48].map((x) => picture.at(x, 32).slice(0, 3))).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ])
  expect(view.renderer.info.render.drawCalls).toBe(3)
  expect(compiled).not.toHaveBeenCalled()
})

test('a count on the GPU takes a new colour and size at once, even while paused', async () => {
  const view = await mountGpu(<Emitter {...one} simulate="gpu" />)
  expect(view.run().find().width).toBeGreaterThanOrEqual(32)
  await view.update(<Emitter {...one} simulate="gpu" paused size={1} color="red" />)
  const picture = view.run()
  expect(picture.centre).toEqual([255, 0, 0, 255])
  expect(picture.find().width).toBeLessThanOrEqual(18)
})

test('sleepOffScreen stops the clock out of sight', async () => {
  let alive = () => 0
  const view = await mountGpu(
    <Emitter ref={(ref) => void (alive = () => ref!.alive)} position={[50, 0, 0]} rate={60} sleepOffScreen />,
  )
  for (let frame = 0; frame < 20; frame++) view.run()
  expect(alive()).toBeLessThan(5)
})

test.each([new MeshNormalMaterial(), new MeshNormalNodeMaterial()])(
  'a pass that overrides materials with a $type leaves particles out, and they are back after it',
  async (material) => {
    const view = await mountGpu(<Emitter {...one} trail={{}} />)
    for (let round = 0; round < 2; round++) {
      view.state.scene.overrideMaterial = material
      expect(view.run().find().count).toBe(0)
      view.state.scene.overrideMaterial = null
      view.renderer.render(view.state.scene, view.state.camera)
      expect(readPicture(view.state.gl).centre).toEqual([255, 255, 255, 255])
    }
  },
)

test('a ClippingGroup cuts particles at its plane', async () => {
  const group = new ClippingGroup()
  group.clippingPlanes = [new Plane(new Vector3(1, 0, 0), 0.5)]
  const view = await mountGpu(
    <primitive object={group}>
      <Emitter {...one} />
    </primitive>,
  )
  expect(view.run().find().left).toBe(24)
})
