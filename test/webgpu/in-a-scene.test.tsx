import * as kit from 'r3f-particle-kit/webgpu'
import type { EmitterRef } from 'r3f-particle-kit'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { expectNear, perspective, white } from '../browser/look/fixtures.js'
import { testInScenes } from '../browser/support/scene-cases.js'
import { mountGpu } from './support/mount.js'

const { Emitter } = kit

testInScenes({
  kit,
  mount: mountGpu,
  countLinks() {
    const spies = (['createRenderPipeline', 'createRenderPipelineAsync'] as const).map((name) =>
      vi.spyOn(GPUDevice.prototype, name),
    )
    return () =>
      spies.flatMap((spy) => spy.mock.calls).filter(([{ label }]) => !label?.includes('mipmap')).length
  },
  isWebGl: false,
})

test.each([
  ['perspective', perspective],
  ['orthographic', {}],
])('depthFade fades with a reversed depth buffer and a %s camera', async (_name, options) => {
  const view = await mountGpu(
    <>
      <mesh position-z={-0.25}>
        <planeGeometry args={[4, 4]} />
        <meshBasicMaterial color="black" />
      </mesh>
      <Emitter count={1} size={2} texture={white} depthFade={1} />
    </>,
    options,
    { reversedDepthBuffer: true },
  )
  // A quarter of the light is 137 in sRGB.
  expectNear(view.run().centre, [137, 137, 137, 255], 2)
})

test('a switch from the GPU to the CPU in mid-play loses no births and no time', async () => {
  const [switched, twin] = [createRef<EmitterRef>(), createRef<EmitterRef>()]
  const scene = (simulate: 'gpu' | 'cpu') => (
    <>
      <Emitter ref={switched} rate={100} lifetime={9} seed={1} closedForm={false} simulate={simulate} />
      <Emitter ref={twin} rate={100} lifetime={9} seed={1} closedForm={false} />
    </>
  )
  const view = await mountGpu(scene('gpu'))
  view.step(2)
  await view.update(scene('cpu'))
  view.step(0.6)
  const [actual, expected] = [await switched.current!.snapshotAsync(), twin.current!.snapshot()]
  expect([actual.length, switched.current!.alive]).toEqual([260, 260])
  expectNear(
    actual.flatMap(({ position, age }) => [...position, age]),
    expected.flatMap(({ position, age }) => [...position, age]),
    1e-3,
  )
})
