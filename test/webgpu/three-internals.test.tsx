import { instanceIndex, storage, uint, Fn } from 'three/tsl'
import { StorageBufferAttribute, type WebGPURenderer } from 'three/webgpu'
import { expect, test } from 'vitest'
import { DeviceBuffer } from '../../src/webgpu/compute/device-buffer.js'
import { attachBuffer, deviceOf } from '../../src/webgpu/three-internals.js'
import { mountGpu } from './support/mount.js'

test("the renderer's device is found, and the WebGL 2 fallback has none", async () => {
  expect(deviceOf((await mountGpu(null)).renderer)).toBeInstanceOf(GPUDevice)
  expect(deviceOf((await mountGpu(null, {}, { forceWebGL: true })).renderer)).toBeUndefined()
})

test('three binds an attached buffer whole, and uploads nothing over it', async () => {
  const { renderer } = await mountGpu(null)
  const numbers = Uint32Array.from({ length: 64 }, (_, i) => i)
  const buffer = new DeviceBuffer(renderer, numbers.byteLength)
  buffer.write(numbers)
  const values = storage(buffer.attribute, 'uint')
  const double = Fn(() => void values.element(instanceIndex).mulAssign(uint(2)))
  await renderer.compute(double().compute(numbers.length))
  expect(new Uint32Array(await buffer.read())).toEqual(numbers.map((number) => 2 * number))
})

test('a three that lacks a private part gets an error that names it', () => {
  const renderer = { backend: {} } as WebGPURenderer
  expect(() => deviceOf(renderer)).toThrow(/three r\d+ has no renderer\.backend\.device/)
  const attach = () => attachBuffer(renderer, new StorageBufferAttribute(4, 4), {} as GPUBuffer)
  expect(attach).toThrow(/three r\d+ has no renderer\.backend\.get\(\)/)
})

test('no other file reaches for the backend of a renderer', () => {
  const sources = import.meta.glob<string>('../../src/**/*.{ts,tsx}', {
    eager: true,
    query: '?raw',
    import: 'default',
  })
  const reaching = Object.keys(sources).filter((path) => /\b(renderer|gl)\)?\.backend\b/.test(sources[path]))
  expect(reaching).toEqual(['../../src/webgpu/three-internals.ts'])
})
