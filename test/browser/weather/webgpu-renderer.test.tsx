import { SnowCover, VolumetricClouds } from 'r3f-particle-kit/weather'
import { Emitter, type EmitterRef } from 'r3f-particle-kit/webgpu'
import { createRef } from 'react'
import { WebGPURenderer } from 'three/webgpu'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'

const gl = ({ canvas }: { canvas: unknown }) =>
  new WebGPURenderer({ canvas: canvas as HTMLCanvasElement, forceWebGL: true }).init()

test('on WebGPURenderer the clouds and the cover each say once that they need WebGL, and the rest is drawn', async () => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {})
  const scene = (coverage: number) => (
    <>
      <VolumetricClouds base={-1} top={1} coverage={coverage} />
      <SnowCover>
        <mesh>
          <planeGeometry />
          <meshBasicMaterial color="red" />
        </mesh>
      </SnowCover>
    </>
  )
  const view = await mount(scene(0.9), {
    strict: true,
    gl,
  })
  await view.update(scene(1))
  const picture = view.run(0.1)
  expect(picture.centre).toEqual([255, 0, 0, 255])
  expect(picture.find().count).toBe(16 * 16)
  expect(errors.mock.calls.map(String)).toEqual([
    expect.stringContaining('<VolumetricClouds> runs only on WebGLRenderer'),
    expect.stringContaining('<SnowCover> runs only on WebGLRenderer'),
  ])
})

test('a cover that is not drawn stops no particle', async () => {
  const ref = createRef<EmitterRef>()
  const view = await mount(
    <SnowCover onError={() => {}}>
      <Emitter ref={ref} rate={0} lifetime={9} />
    </SnowCover>,
    { gl },
  )
  ref.current!.emit(1, { position: [0, 1, 0], velocity: [0, -4, 0], speed: 0 })
  view.run(0.5)
  expect(ref.current!.snapshot().map(({ position }) => position[1])).toEqual([expect.closeTo(-1, 3)])
})
