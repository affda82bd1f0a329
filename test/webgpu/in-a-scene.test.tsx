import * as kit from 'r3f-particle-kit/webgpu'
import type { EmitterRef } from 'r3f-particle-kit'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { expectNear, perspective, white } from '../browser/look/fixtures.js'
import { testInScenes } from '../browser/support/scene-cases.js'
import { mountGpu } from './support/mount.js'

const { Emitter, ParticleField } = kit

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

test('a count on the GPU grows with its parent from scale 0, and goes while its emitter is hidden', async () => {
  const [grown, twin] = [createRef<EmitterRef>(), createRef<EmitterRef>()]
  const config = { count: 4, seed: 1, shape: { type: 'box' }, simulate: 'gpu' } as const
  const scene = (scale: number, visible = true) => (
    <>
      <ParticleField {...config}>
        <Emitter ref={grown} scale={scale} visible={visible} />
      </ParticleField>
      <ParticleField {...config}>
        <Emitter ref={twin} />
      </ParticleField>
    </>
  )
  const view = await mountGpu(scene(0))
  const placesAt = async (scale: number, visible?: boolean) => {
    await view.update(scene(scale, visible))
    view.step(0.1)
    const snapshots = await Promise.all([grown, twin].map((ref) => ref.current!.snapshotAsync()))
    return snapshots.map((particles) => particles.flatMap(({ position }) => position))
  }
  await placesAt(0)
  await placesAt(0.5)
  const [actual, expected] = await placesAt(1)
  expect([actual, expected.length]).toEqual([expected, 12])
  expect(await placesAt(1, false)).toEqual([[], expected])
  expect(await placesAt(1)).toEqual([expected, expected])
})
