import * as webgl from 'r3f-particle-kit'
import { meshCollider } from 'r3f-particle-kit/mesh-collider'
import * as webgpu from 'r3f-particle-kit/webgpu'
import { createRef } from 'react'
import { BoxGeometry, Mesh } from 'three'
import { expect, test, vi } from 'vitest'
import { mount } from '../browser/support/mount.js'
import { mountGpu } from './support/mount.js'
import { watchWarnings } from './support/warnings.js'

const { Emitter } = webgpu

test('the entry exports all that the main entry does', () => {
  expect(Object.keys(webgpu).sort()).toEqual(Object.keys(webgl).sort())
  expect(webgpu.particleStore).toBe(webgl.particleStore)
})

test('what the GPU cannot do runs on the CPU, with one message that names the prop', async () => {
  const fallbacks: [string, webgpu.EmitterProps][] = [
    ['forces[1]', { forces: [{ type: 'gravity' }, { type: 'custom', apply: () => {} }] }],
    ['colliders[0]', { colliders: [meshCollider(new Mesh(new BoxGeometry(0.1, 0.1, 0.1)))] }],
    ['onCollide', { onCollide: () => {} }],
    ['onDeath', { onDeath: () => {} }],
    ['subEmitters', { subEmitters: [{ on: 'death', field: 'other' }] }],
    ['trail', { trail: {} }],
    ['sort="depth"', { sort: 'depth' }],
    ['sort="age"', { sort: 'age', count: 10, lifetime: 1 }],
    ['sleepOffScreen', { sleepOffScreen: true }],
    ['overflow="soft"', { overflow: 'soft' }],
    [
      'lifetime',
      { lifetime: Infinity, colliders: [{ type: 'plane', position: [0, -9, 0], response: 'kill' }] },
    ],
  ]
  const warnings = watchWarnings()
  const view = await mountGpu(null)
  const ref = createRef<webgpu.EmitterRef>()
  for (const [prop, props] of fallbacks) {
    await view.update(<Emitter key={prop} ref={ref} simulate="gpu" {...props} />)
    view.step(0.5)
    expect(ref.current!.snapshot(), prop).toHaveLength(10)
    expect(warnings()).toEqual([expect.stringContaining(prop)])
  }
  expect(view.renderer.info.compute.calls).toBe(0)
})

test('snapshot() on the GPU points to snapshotAsync(), and GLSL to the nodes prop', async () => {
  const warnings = watchWarnings()
  const ref = createRef<webgpu.EmitterRef>()
  const view = await mountGpu(<Emitter ref={ref} simulate="gpu" shader={{ fragment: 'color.r = 0.;' }} />)
  expect(view.run(0.5).find().count).toBeGreaterThan(20)
  expect(warnings()).toEqual([expect.stringMatching(/shader is GLSL.*nodes/)])
  expect(ref.current!.snapshot()).toEqual([])
  expect(warnings()).toEqual([expect.stringContaining('snapshotAsync()')])
})

test('nodes on an emitter that feeds a field says where it belongs', async () => {
  const warnings = watchWarnings()
  await mountGpu(
    <webgpu.ParticleField>
      <Emitter nodes={{}} />
      <Emitter nodes={{}} field={null} />
    </webgpu.ParticleField>,
  )
  expect(warnings()).toEqual([expect.stringMatching(/nodes has no effect.*set it on the field/)])
})

test('a field that must fall back while it runs takes its particles to the CPU, drawn all the while', async () => {
  watchWarnings()
  const ref = createRef<webgpu.EmitterRef>()
  const swarm = { ref, simulate: 'gpu', count: 30, speed: 1 } as const
  const view = await mountGpu(<Emitter {...swarm} />)
  view.step(0.5)
  await view.update(<Emitter {...swarm} trail={{}} />)
  expect(view.run(0).find().count).toBeGreaterThan(50)
  await ref.current!.snapshotAsync()
  view.run(0.5)
  const distances = ref.current!.snapshot().map(({ position }) => Math.hypot(...position))
  // WGSL lets a sine be out by 2⁻¹¹.
  expect(distances).toEqual(Array(30).fill(expect.closeTo(1, 3)))
})

test('the WebGL 2 fallback simulates on the CPU, says so, and draws', async () => {
  const warnings = watchWarnings()
  const view = await mountGpu(<Emitter simulate="gpu" />, {}, { forceWebGL: true })
  expect(view.run(0.5).find().count).toBeGreaterThan(20)
  expect(warnings()).toEqual([expect.stringMatching(/simulate="gpu".*WebGL 2 fallback/)])
})

test('a capacity beyond the device names the limit, and the field runs with what fits', async () => {
  const onError = vi.fn()
  const ref = createRef<webgpu.EmitterRef>()
  const view = await mountGpu(<Emitter ref={ref} simulate="gpu" capacity={5_000_000} onError={onError} />)
  view.step(0.5)
  // The default limit of 128 MiB, at 32 bytes a particle.
  expect(onError.mock.calls).toEqual([
    [
      expect.objectContaining({
        message: expect.stringMatching(/^capacity.*4194304.*maxStorageBufferBindingSize/),
      }),
    ],
  ])
  expect(await ref.current!.snapshotAsync()).toHaveLength(10)
})

test('a dispatch is split to stay within the workgroups of one dimension', async () => {
  const ref = createRef<webgpu.EmitterRef>()
  const view = await mountGpu(null)
  vi.spyOn(view.device.limits, 'maxComputeWorkgroupsPerDimension', 'get').mockReturnValue(4)
  const dispatch = vi.spyOn(GPUComputePassEncoder.prototype, 'dispatchWorkgroups')
  await view.update(<Emitter ref={ref} simulate="gpu" count={1300} />)
  view.step(1 / 60)
  expect(new Set((await ref.current!.snapshotAsync()).map(({ id }) => id)).size).toBe(1300)
  expect(Math.max(...dispatch.mock.calls.flat())).toBe(4)
})

test.each([false, true])(
  'a lost device is reported once through onError (WebGL 2 fallback: %s)',
  async (forceWebGL) => {
    watchWarnings()
    const onError = vi.fn()
    const view = await mountGpu(<Emitter simulate="gpu" onError={onError} />, {}, { forceWebGL })
    view.run(0.1)
    // three logs the loss of a context itself.
    view.renderer.onDeviceLost = () => {}
    if (view.device) view.device.destroy()
    else view.renderer.domElement.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext()
    await expect.poll(() => onError.mock.calls.length, { timeout: 20_000 }).toBe(1)
    view.step(0.1)
    expect(onError.mock.calls).toEqual([
      [expect.objectContaining({ message: expect.stringContaining('device was lost') })],
    ])
  },
)

test('components on the wrong renderer say which import to use', async () => {
  const onError = vi.fn()
  ;(await mountGpu(<webgl.Emitter onError={onError} />)).run(0.1)
  ;(await mount(<Emitter simulate="gpu" onError={onError} />)).run(0.1)
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
    expect.stringContaining('from "r3f-particle-kit/webgpu"'),
    expect.stringContaining('from "r3f-particle-kit"'),
  ])
})

test('the WebGL components take simulate="gpu", run on the CPU and say so', async () => {
  const warnings = watchWarnings()
  const view = await mount(<webgl.Emitter simulate="gpu" />)
  expect(view.run(0.5).find().count).toBeGreaterThan(20)
  expect(warnings()).toEqual([expect.stringContaining('r3f-particle-kit/webgpu')])
})
