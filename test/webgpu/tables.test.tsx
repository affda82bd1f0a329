import { Emitter, ParticleField, type EmitterProps, type EmitterRef } from 'r3f-particle-kit/webgpu'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { mountGpu } from './support/mount.js'

/** Not a power of two. It holds 4,000 points of 24 bytes, or 24,000 heights. */
const LIMIT = 96_000

const cloud = (count: number, at: number): EmitterProps['shape'] => ({
  type: 'points',
  positions: new Float32Array(3 * count).fill(at),
})

async function deviceWith(limit: number) {
  const view = await mountGpu(null)
  vi.spyOn(view.device.limits, 'maxStorageBufferBindingSize', 'get').mockReturnValue(limit)
  const created = vi.spyOn(view.device, 'createBuffer')
  const written = vi.spyOn(view.device.queue, 'writeBuffer')
  const ref = createRef<EmitterRef>()
  const onError = vi.fn()
  return {
    view,
    field: { ref, onError, simulate: 'gpu', capacity: 500 } as const,
    errors: () => onError.mock.calls.map(([error]) => error.message),
    largestBuffer: () => Math.max(...created.mock.calls.map(([{ size }]) => size)),
    bytesSent: () => written.mock.calls.splice(0).reduce((sum, call) => sum + (call[4] ?? 0), 0),
    places: async () => (await ref.current!.snapshotAsync()).map(({ position }) => position[0]),
  }
}

const still = { rate: 60, speed: 0, lifetime: 9 }

test('a points shape that is made anew each frame takes the room of those before it', async () => {
  const { view, field, errors, largestBuffer, bytesSent, places } = await deviceWith(LIMIT)
  const steady = cloud(500, -1)
  const expected = []
  for (let frame = 1; frame <= 20; frame++) {
    await view.update(
      <ParticleField {...field}>
        <Emitter {...still} shape={cloud(500, frame)} />
        <Emitter {...still} shape={steady} />
      </ParticleField>,
    )
    view.step(1 / 60)
    expected.push(frame, -1)
  }
  expect(await places()).toEqual(expected)
  expect(errors()).toEqual([])
  expect(largestBuffer()).toBeLessThanOrEqual(LIMIT)
  // Each new table is 12,000 bytes, and the steady one is sent again only when it has moved.
  expect(bytesSent()).toBeLessThan(20 * 2 * 12_000)
})

test('the tables of shapes that have gone do not pile up on a roomy device', async () => {
  const { view, field, largestBuffer, places } = await deviceWith(2 ** 27)
  const frames = Array.from({ length: 12 }, (_, frame) => frame)
  for (const frame of frames) {
    await view.update(<Emitter {...field} {...still} shape={cloud(20_000, frame)} />)
    view.step(1 / 60)
  }
  expect(await places()).toEqual(frames)
  expect(largestBuffer()).toBeLessThan(3 * 20_000 * 24)
})

test('tables that fit only one at a time take turns', async () => {
  const { view, field, errors, largestBuffer, places } = await deviceWith(LIMIT)
  await view.update(
    <ParticleField {...field}>
      <Emitter {...still} shape={cloud(3000, 1)} />
      <Emitter {...still} shape={cloud(3000, 2)} />
    </ParticleField>,
  )
  view.step(2 / 60)
  expect(await places()).toEqual([1, 2, 1, 2])
  expect(errors()).toEqual([])
  expect(largestBuffer()).toBeLessThanOrEqual(LIMIT)
})

test('a shape beyond the device names the limit, and births come from the part that fits', async () => {
  const { view, field, errors, largestBuffer, places } = await deviceWith(LIMIT)
  await view.update(<Emitter {...field} {...still} shape={cloud(5000, 3)} />)
  view.step(3 / 60)
  expect(errors()).toEqual([expect.stringMatching(/^shape.*4000.*maxStorageBufferBindingSize: 120000/)])
  expect(await places()).toEqual([3, 3, 3])
  expect(largestBuffer()).toBeLessThanOrEqual(LIMIT)
})

test('height fields beyond the device name the limit, and collide on the CPU', async () => {
  const { view, field, errors, largestBuffer } = await deviceWith(LIMIT)
  const heights = new Float32Array(200 * 200).fill(-1)
  await view.update(
    <Emitter
      {...field}
      count={1}
      forces={[{ type: 'gravity' }]}
      colliders={[{ type: 'heightfield', heights, size: 9, response: 'stop' }]}
    />,
  )
  view.step(1)
  expect(errors()).toEqual([expect.stringMatching(/^colliders.*maxStorageBufferBindingSize: 160000/)])
  expect(field.ref.current!.snapshot()[0].position[1]).toBeCloseTo(-1, 2)
  expect(largestBuffer()).toBeLessThanOrEqual(LIMIT)
})
