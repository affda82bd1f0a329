import { expect, test, vi } from 'vitest'
import { same } from '../../../src/values/same.js'
import { tunable } from '../simulation/shape-support.js'

/** A list that counts the reads of its items. */
function watched<Item>(list: Item[]) {
  const reads = vi.fn()
  const get = (target, key) => (typeof key === 'string' && /^\d/.test(key) && reads(), target[key])
  return { list: new Proxy(list, { get }) as Item[], reads }
}
const numbers = () => Array.from({ length: 3600 }, (_, i) => i / 3600)

test.each([
  ['points', (positions) => ({ shape: { type: 'points', positions, colors: positions } })],
  ["a morph's points", (positions) => ({ count: 1, morph: { to: { type: 'points', positions } } })],
  ['heights', (heights) => ({ colliders: [{ type: 'heightfield', heights }] })],
])('a change beside %s does not read them again', (_, configOf) => {
  const { list, reads } = watched(numbers())
  const field = tunable(configOf(list)).play(0.1)
  expect(reads).toHaveBeenCalled()
  reads.mockClear()
  field.set({ ...configOf(list), size: 0.5 }).play(0.1)
  expect(reads).not.toHaveBeenCalled()
})

test('nor is a Float32Array checked again', () => {
  const positions = new Float32Array(numbers())
  const every = vi.spyOn(positions, 'every')
  tunable({ shape: { type: 'points', positions } }).set({ size: 0.5 })
  expect(every).toHaveBeenCalledTimes(1)
})

test('large lists that are equal are compared once', () => {
  const { list, reads } = watched(numbers())
  const twin = numbers()
  expect(same(list, twin)).toBe(true)
  reads.mockClear()
  expect([same(list, twin), reads.mock.calls.length]).toEqual([true, 0])
  expect(same(list, twin.with(3599, 7))).toBe(false)
})

test('a list that has grown is read again', () => {
  const positions = numbers()
  const field = tunable({ shape: { type: 'points', positions } })
  positions.push(1, 2, NaN)
  expect(() => field.set({})).toThrow('shape.positions')
})
