import fc from 'fast-check'
import { Matrix4 } from 'three'
import { expect, test } from 'vitest'
import { SortedUpload } from '../../../src/features/look/sort/sorted-upload.js'
import { FieldControls } from '../../../src/playback/field-controls.js'
import { MemoryBuffer, runField } from './fixtures.js'

test('the stream holds the living in birth order, as the ring wraps round its holes', () => {
  const { backend, pool, frame, step } = runField({
    rate: 100,
    lifetime: [0.1, 1],
    capacity: 90,
    closedForm: false,
    seed: 2,
  })
  for (let i = 0; i < 50; i++) {
    step(0.07)
    const { floats, count } = frame.stream
    const packed = Array.from({ length: count }, (_, n) => {
      const [x, y, z, slot, ...velocity] = floats.subarray(7 * n, 7 * n + 7)
      return { id: pool.idAt(slot), position: [x, y, z], velocity }
    })
    expect(backend.snapshot()).toMatchObject(packed)
  }
})

test('a full field and its stream take at most 96 bytes a particle, and a closed form needs no stream', () => {
  for (const closedForm of [true, false]) {
    const { pool, frame, step } = runField({ count: 100_000, capacity: 100_000, closedForm }, 4)
    step(0.01)
    expect(frame.count).toBe(100_000)
    expect(frame.stream.floats.length === 0).toBe(closedForm)
    expect(pool.memory.byteLength).toBeLessThanOrEqual(96 * 100_000)
  }
})

/** Each particle's place, slot and velocity. The eighth float is padding. */
const itemsOf = ({ floats, stride, count }) =>
  Array.from({ length: count }, (_, i) => [...floats.subarray(i * stride, i * stride + Math.min(stride, 7))])
const farToNear = (items) => items.toSorted((a, b) => a[2] - b[2])

/** A sorted field. `check` holds what reaches the GPU, from SIMD and from the reference, to a stable sort along z. */
function runSorted(config, stride: number) {
  const running = runField({ ...config, sort: 'depth', seed: 1 }, stride)
  const look = new SortedUpload()
  const drawFrame = () => {
    look.update(running.backend)
    const { stream } = running.frame
    const expected = farToNear(itemsOf(stream))
    const check = () => {
      // Places that are not the stream's own are left to the reference.
      for (const places of [stream, { ...stream }]) {
        const buffer = new MemoryBuffer()
        buffer.resize(stream.floats.length / 4)
        look.order({ stream, places }, new Matrix4(), buffer)
        expect(itemsOf({ ...stream, floats: buffer.floats })).toEqual(expected)
      }
    }
    return { count: expected.length, check }
  }
  return { ...running, drawFrame }
}

test('the depth sort gives the order of a stable sort from far to near', () => {
  const depth = fc.oneof(fc.float({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -3, max: 3 }))
  // The closer the depths, the fewer digits SIMD sorts by.
  const lists = [depth, fc.float({ min: -17, max: -11, noNaN: true }), fc.constant(2)].map((each) =>
    fc.array(each, { maxLength: 300, size: 'max' }),
  )
  fc.assert(
    fc.property(fc.oneof(...lists), fc.constantFrom(4, 8), (depths, stride) => {
      const { pool, drawFrame, update, step } = runSorted({ count: depths.length, speed: 1 }, stride)
      step(0.1)
      depths.forEach((z, slot) => (pool.columns.z[slot] = z + 0))
      update()
      const { count, check } = drawFrame()
      expect(count).toBe(depths.length)
      check()
    }),
    { seed: 1 },
  )
})

test.each([
  ['a few births', (controls) => controls.emit(3)],
  ['births over the oldest', (controls) => controls.emit(90)],
  ['a clearing and new births', (controls) => (controls.clearParticles(), controls.emit(50))],
  ['a seek forward', (controls) => controls.seek(2.1)],
  ['a seek back', (controls) => controls.seek(1)],
])('the depth sort keeps to the particles of its frame after %s', (_, change) => {
  const config = { rate: 80, lifetime: 1, capacity: 90, overflow: 'oldest' }
  for (const stride of [4, 8]) {
    const { field, scheduler, drawFrame, step } = runSorted(config, stride)
    step(2)
    const { check } = drawFrame()
    change(new FieldControls(field, scheduler))
    check()
  }
})

test.each([4, 8])('a stream of stride %i that is longer than the staging array is sorted whole', (stride) => {
  const { drawFrame, step } = runSorted({ count: 9000, speed: 1 }, stride)
  step(0.1)
  drawFrame().check()
})
