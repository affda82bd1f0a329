import fc from 'fast-check'
import { Matrix4 } from 'three'
import { expect, test } from 'vitest'
import { sortByDepth } from '../../../src/render/particles/depth-sort.js'
import { FieldControls } from '../../../src/playback/handle.js'
import { snapshot } from '../../../src/simulation/snapshot.js'
import { runField } from './fixtures.js'

test('the stream holds the living in birth order, as the ring wraps round its holes', () => {
  const { field, frame, step } = runField({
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
      return { id: field.pool.idAt(slot), position: [x, y, z], velocity }
    })
    expect(snapshot(field)).toMatchObject(packed)
  }
})

test('a full field and its stream take at most 96 bytes a particle, and a closed form needs no stream', () => {
  for (const closedForm of [true, false]) {
    const { field, frame, step } = runField({ count: 100_000, capacity: 100_000, closedForm }, 4)
    step(0.01)
    expect(frame.count).toBe(100_000)
    expect(frame.stream.floats.length === 0).toBe(closedForm)
    expect(field.pool.bytes + frame.stream.floats.byteLength).toBeLessThanOrEqual(96 * 100_000)
  }
})

/** Each particle's place, slot and velocity. The eighth float is padding. */
const itemsOf = ({ floats, stride, count }) =>
  Array.from({ length: count }, (_, i) => [...floats.subarray(i * stride, i * stride + Math.min(stride, 7))])
const farToNear = (items) => items.toSorted((a, b) => a[2] - b[2])

test('the depth sort gives the order of a stable sort from far to near', () => {
  const depth = fc.oneof(fc.float({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -3, max: 3 }))
  fc.assert(
    fc.property(fc.array(depth, { maxLength: 300, size: 'max' }), fc.constantFrom(4, 8), (depths, stride) => {
      const { field, frame, step } = runField(
        { count: depths.length, speed: 1, closedForm: false, seed: 1 },
        stride,
      )
      step(0.1)
      depths.forEach((z, slot) => (field.pool.motion.floats[8 * slot + 2] = z + 0))
      frame.update(stride)
      const expected = farToNear(itemsOf(frame.stream))
      expect(expected).toHaveLength(depths.length)
      sortByDepth(frame.stream, new Matrix4())
      expect(itemsOf(frame.stream)).toEqual(expected)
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
  const config = { rate: 80, lifetime: 1, capacity: 90, overflow: 'oldest', closedForm: false, seed: 1 }
  for (const stride of [4, 8]) {
    const { field, stage, frame, step } = runField(config, stride)
    step(2)
    const expected = farToNear(itemsOf(frame.stream))
    change(new FieldControls(field, stage))
    sortByDepth(frame.stream, new Matrix4())
    expect(itemsOf(frame.stream)).toEqual(expected)
  }
})
