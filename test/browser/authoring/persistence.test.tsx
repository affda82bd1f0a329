import { fireEvent, waitFor } from '@testing-library/react'
import { Effect, Emitter } from 'r3f-particle-kit'
import { parseEffect } from 'r3f-particle-kit/core'
import { VolumetricClouds } from 'r3f-particle-kit/weather'
import { beforeEach, expect, test, vi } from 'vitest'
import version1 from '../../fixtures/effects/tuning-version-1.json?raw'
import {
  alertText,
  bench,
  control,
  give,
  listed,
  pick,
  pictureFile,
  press,
  save,
  slow,
  type,
} from './bench.js'

const KEY = 'panel-test'
const stored = (suffix = '') => localStorage.getItem(KEY + suffix)
const emitter = <Emitter name="a" />

// Before, since a panel saves as it is unmounted, which comes after any other clean-up.
beforeEach(() => localStorage.clear())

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
  ['from a newer release', '{"version":3,"overrides":[],"effects":[]}'],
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

test('tuning that version 1 saved opens whole, and stays whole through an edit', async () => {
  localStorage.setItem(KEY, version1)
  const saved = JSON.parse(version1)
  const scene = [
    <Emitter key="a" name="a" />,
    <Effect key="fx" name="fx" preset="fire" />,
    <VolumetricClouds key="sky" name="sky" />,
  ]
  const overrides = Object.fromEntries(
    saved.overrides.map(({ name, patch }: { name: string; patch: object }) => [name, patch]),
  )
  const first = await bench(scene, { persist: KEY })
  expect(first.store.getState()).toMatchObject({ overrides, effects: { fx: saved.effects[0].effect } })
  press('a')
  type('rate', '1')
  await first.close()
  const { store } = await bench(scene, { persist: KEY })
  expect(store.getState().overrides).toEqual({ ...overrides, a: { ...overrides.a, rate: 1 } })
  expect(store.getState().effects).toEqual({ fx: saved.effects[0].effect })
})

test('two tabs keep each other’s work, and an undo in one leaves the other’s alone', async () => {
  const tabs = [await bench(emitter, { persist: KEY }), await bench(emitter, { persist: KEY })]
  type('rate', '33', tabs[0].panel)
  type('intensity', '4', tabs[1].panel)
  await waitFor(
    () => expect(JSON.parse(stored()!).overrides[0].patch).toEqual({ rate: 33, intensity: 4 }),
    slow,
  )
  // A browser sends this to the other tabs only, and here both are in one page.
  const tell = () => fireEvent(window, new StorageEvent('storage', { key: KEY }))
  tell()
  expect(tabs.map(({ tuned }) => tuned())).toEqual(Array(2).fill({ rate: 33, intensity: 4 }))
  fireEvent.click(control('Undo', tabs[0].panel))
  await waitFor(() => (tell(), expect(tabs[1].tuned()).toEqual({ intensity: 4 })), slow)
})

test('more pictures than localStorage or a file can hold are kept, each once, across a reload and in Save', async () => {
  const scene = <Effect name="fx" />
  const first = await bench(scene, { persist: KEY })
  const textures = ({ store }: typeof first) =>
    listed()
      .slice(1)
      .map((name) => store.getState().overrides[name!]?.texture)
  for (let i = 0; i < 3; i++) {
    pick('Add a layer', 'blank')
    give('texture image', await pictureFile(`${i}.png`, 850))
    await waitFor(() => expect(textures(first)[i]).toBeDefined(), slow)
  }
  press('Duplicate the layer')
  const dropped = textures(first) as string[]
  expect([...new Set(dropped)].join().length).toBeGreaterThan(8_000_000)

  const { text } = await save()
  expect(text.match(/data:image/g)).toHaveLength(3)
  expect(parseEffect(text).layers).toHaveLength(4)
  expect(control('Notes').textContent).toContain('is compressed in the file')
  await first.close()
  expect(stored()!.length).toBeLessThan(2000)

  const second = await bench(scene, { persist: KEY })
  await waitFor(() => expect(listed()).toHaveLength(5), slow)
  expect(textures(second).map((texture, i) => texture === dropped[i])).toEqual(Array(4).fill(true))
  expect(document.querySelector('[role=alert]')).toBeNull()
})
