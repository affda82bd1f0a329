import { waitFor } from '@testing-library/react'
import { Emitter } from 'r3f-particle-kit'
import { VolumetricClouds } from 'r3f-particle-kit/weather'
import { afterEach, expect, test, vi } from 'vitest'
import { alertText, bench, press, type } from './bench.js'

const KEY = 'panel-test'
const stored = (suffix = '') => localStorage.getItem(KEY + suffix)
const emitter = <Emitter name="a" />

afterEach(() => localStorage.clear())

test('tuning comes back after a reload, for any schema, and only if asked', async () => {
  const scene = [<Emitter key="a" name="a" />, <VolumetricClouds key="sky" name="sky" />]
  const first = await bench(scene, { persist: KEY })
  press('a')
  type('rate', '33')
  type('lifetime max', 'inf')
  press('sky')
  type('coverage', '0.1')
  await first.close()

  const second = await bench(scene, { persist: KEY })
  expect(second.store.getState().overrides).toEqual({
    a: { rate: 33, lifetime: null },
    sky: { coverage: 0.1 },
  })
  await second.close()
  expect((await bench(emitter)).tuned()).toBeUndefined()
})

test.each([
  ['cut short', '{"version":1,"overr'],
  ['from a newer release', '{"version":2}'],
  [
    'holding a bad value',
    '{"version":1,"overrides":[{"name":"a","particles":true,"patch":{"rate":-1}}],"effects":[]}',
  ],
])('a saved state %s is set aside with a message, beside any earlier one', async (_fault, damaged) => {
  localStorage.setItem(KEY, damaged)
  localStorage.setItem(`${KEY}.damaged`, 'earlier')
  const { tuned } = await bench(emitter, { persist: KEY })
  expect(await alertText()).toContain(`"${KEY}.damaged.2"`)
  expect(tuned()).toBeUndefined()
  type('rate', '8')
  await waitFor(() => expect(stored()).toContain('"rate":8'), { timeout: 20_000 })
  expect([stored('.damaged'), stored('.damaged.2')]).toEqual(['earlier', damaged])
})

test('with no room to set a damaged state aside, nothing is saved over it', async () => {
  localStorage.setItem(KEY, 'damaged')
  const setItem = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  const { close } = await bench(emitter, { persist: KEY })
  expect(await alertText()).toContain('no room')
  setItem.mockRestore()
  type('rate', '8')
  await close()
  expect(stored()).toBe('damaged')
})
