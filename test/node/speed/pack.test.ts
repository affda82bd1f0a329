import fc from 'fast-check'
import { Matrix4 } from 'three'
import { expect, test, vi } from 'vitest'
import { sortByDepth } from '../../../src/render/particles/depth-sort.js'
import { packStream } from '../../../src/render/particles/pack-stream.js'
import { FieldControls } from '../../../src/playback/handle.js'
import { STRIDE } from '../../../src/simulation/pool/layout.js'
import { Pool } from '../../../src/simulation/pool/pool.js'
import { Packer } from '../../../src/simulation/simd/packer.js'
import { runField } from '../render/fixtures.js'

const pack = (pool, out, stride, extent) => new Packer(pool).pack(out, stride, extent)

/** A ring whose span starts anywhere and has holes. */
function poolOf(slots: number, tail: number, fullness: number, values: number[]) {
  const pool = new Pool()
  pool.compact(slots)
  pool.tail = tail % pool.slots
  pool.motion.floats.set(pool.motion.floats.map((_, i) => values[i % values.length] * Math.sin(i)))
  for (let i = 0; i < (fullness * pool.slots) / 100; i++) {
    const slot = pool.append(0)
    if (pool.motion.floats[slot * STRIDE + 3] > 100) pool.release(slot)
  }
  return pool
}

test("the SIMD pack gives the reference's stream and extent to the bit, and its top speed within 1 part in 10⁶", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 1500 }),
    fc.nat(),
    fc.nat(100),
    fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: 1 }),
    fc.constantFrom(4, 7, 8),
    (slots, tail, fullness, values, stride) => {
      const pool = poolOf(slots, tail, fullness, values)
      const [fast, reference] = [pack, packStream].map((run) => {
        const out = new Float32Array(pool.held * stride)
        const extent = new Float64Array(7)
        expect(run(pool, out, stride, extent)).not.toBe(false)
        // The eighth float is padding.
        return {
          stream: out.filter((_, i) => i % stride < 7).join(),
          box: extent.slice(0, 6),
          speed: extent[6],
        }
      })
      expect(fast.stream).toBe(reference.stream)
      expect(fast.box).toEqual(reference.box)
      expect(Math.abs(fast.speed - reference.speed)).toBeLessThanOrEqual(1e-6 * reference.speed)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 150 })
})

test('what a step packs as it goes is what the reference packs afterwards, whatever happens in between', () => {
  const config = fc.record({
    rate: fc.integer({ min: 0, max: 4000 }),
    count: fc.constantFrom(0, 0, 600),
    lifetime: fc.constantFrom([0.005, 0.5], [0.3, 0.4]),
    capacity: fc.constantFrom(undefined, 700),
    overflow: fc.constantFrom('skip', 'oldest'),
    wrap: fc.boolean(),
    timestep: fc.constantFrom(undefined, 0.02),
    colliders: fc.subarray([
      { type: 'plane', position: [0, -0.2, 0] },
      { type: 'plane', position: [0.3, 0, 0], normal: [-1, 0, 0], response: 'kill' },
    ]),
  })
  const calls = {
    nothing() {},
    emit: (controls) => controls.emit(300),
    clear: (controls) => controls.clearParticles(),
    seek: (controls) => controls.seek(0.3),
  }
  const frame = fc.tuple(
    fc.constantFrom(0, 0.001, 0.016, 0.1),
    fc.constantFrom('nothing', 'nothing', ...Object.keys(calls)),
  )
  const property = fc.property(
    config,
    fc.constantFrom(4, 7, 8),
    fc.array(frame, { minLength: 12 }),
    (given, stride, frames) => {
      const common = { seed: 1, speed: 2, shape: { type: 'box' }, forces: [{ type: 'turbulence' }] }
      const { field, stage, frame } = runField({ ...common, ...given } as never, stride)
      const { pool } = field
      const shown = (floats) =>
        floats
          .subarray(0, pool.held * stride)
          .filter((_, i) => i % stride < 7)
          .join()
      for (const [dt, call] of frames) {
        stage.advance(dt)
        calls[call](new FieldControls(field, stage))
        frame.update(stride)
        const out = new Float32Array(pool.held * stride)
        const extent = new Float64Array(7)
        packStream(pool, out, stride, extent)
        expect(shown(frame.stream.floats)).toBe(shown(out))
        expect(frame.bounds.extent.slice(0, 6)).toEqual(extent.slice(0, 6))
      }
    },
  )
  fc.assert(property, { seed: 1, numRuns: 80 })
})

test('after a steady step only the newborn are left to pack', () => {
  const { stage, frame, step } = runField({ rate: 6000, lifetime: 1, capacity: 7000, closedForm: false }, 4)
  for (let i = 0; i < 15; i++) step(0.1)
  stage.advance(0.01)
  const original = Packer.prototype.add
  const add = vi.spyOn(Packer.prototype, 'add')
  let packed = 0
  add.mockImplementation(function (kernel, chunk) {
    packed += chunk.wanted
    return original.call(this, kernel, chunk)
  })
  frame.update(4)
  add.mockRestore()
  expect(packed).toBe(60)
})

test('a prewarm that an `emit` sets off leaves alone the stream that waits to be drawn', () => {
  const { field, stage, frame, step } = runField({ rate: 500, prewarm: 0.5, closedForm: false }, 4)
  for (let i = 0; i < 20; i++) step(0.1)
  const before = frame.stream.floats.join()
  const controls = new FieldControls(field, stage)
  controls.restart()
  controls.emit(1)
  expect(frame.stream.floats.join()).toBe(before)
})

test('a sort between a step and its pack loses no particle', () => {
  const { field, stage, frame, step } = runField({ seed: 1, rate: 3000, lifetime: 0.5, sort: 'depth' }, 4)
  for (let i = 0; i < 60; i++) step(1 / 60)
  stage.advance(1 / 60)
  sortByDepth(frame.stream, new Matrix4())
  frame.update(4)
  const out = new Float32Array(4 * field.pool.held)
  packStream(field.pool, out, 4, new Float64Array(7))
  expect(frame.stream.floats.subarray(0, out.length).join()).toBe(out.join())
})
