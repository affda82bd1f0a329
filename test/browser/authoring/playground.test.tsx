import type { RootState } from '@react-three/fiber'
import { composeStories } from '@storybook/react-vite'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import type { ReactNode } from 'react'
import { afterEach, expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { presetTable } from '../../../src/editor/preset-table.js'
import * as effectPage from '../../../stories/components/effect.stories.js'
import * as emitterPage from '../../../stories/components/emitter.stories.js'
import * as playground from '../../../stories/playground/playground.stories.js'
import * as gallery from '../../../stories/presets/gallery.stories.js'
import { SceneDriver } from '../../../stories/support/scene.js'
import { runFrames } from '../support/frames.js'
import { readPicture, type Pixel } from '../support/picture.js'
import { control, effectFile, give, listed, pick, press, save, slow, type } from './bench.js'

const { Playground } = composeStories(playground)
const { Gallery } = composeStories(gallery)

afterEach(() => localStorage.clear())

async function show(story: ReactNode, width = 200) {
  let get: (() => RootState) | undefined
  const { unmount, container } = render(
    <div style={{ width, height: 130 }}>
      <SceneDriver value={(getter) => void (get = getter)}>{story}</SceneDriver>
    </div>,
  )
  await waitFor(() => get!(), { timeout: 60_000 })
  return { unmount, container, picture: () => (runFrames(get!(), 0.05), readPicture(get!().gl)) }
}

const playing = (name: string) => waitFor(() => expect(listed()[0]).toBe(name), slow)
const toggle = (name: string) => act(async () => void fireEvent.click(screen.getByText(name)))

test('the Playground outlines what the panel adds, and its switches change the picture', async () => {
  const { picture } = await show(<Playground preset="fire" persist={false} grid={false} />)
  await playing('fire')
  press('Pause')
  const blue = () => picture().find(([r, , b]: Pixel) => b > r + 50 && b > 120).count
  const before = blue()
  pick('More of Motion', 'colliders')
  await act(async () => pick('Add to colliders', 'box'))
  await waitFor(() => expect(blue()).toBeGreaterThan(before + 20), slow)
  await toggle('gizmos')
  await waitFor(() => expect(blue()).toBe(0), slow)

  const glowing = () => picture().find(([r, , b]: Pixel) => r > b + 4).count
  const plain = glowing()
  await toggle('bloom')
  await waitFor(() => expect(glowing()).toBeGreaterThan(1.5 * plain), slow)
})

test('a switch of preset is a step of the history, and a reload comes back to the same preset and work', async () => {
  const earlier = {
    version: 1,
    overrides: [{ name: 'effect/smoke', particles: true, patch: { rate: 3 } }],
    effects: [],
  }
  localStorage.setItem('r3f-particle-kit/playground/smoke', JSON.stringify(earlier))
  const first = await show(<Playground preset="fire" />)
  await playing('fire')
  const untuned = control('rate').value
  type('rate', '77')
  pick('Start from', 'smoke')
  await playing('smoke')
  expect([control('rate').value, (await save()).name]).toEqual(['3', 'smoke.effect.json'])
  press('Undo')
  await playing('fire')
  expect(control('rate').value).toBe('77')
  press('Undo')
  expect(control('rate').value).toBe(untuned)
  pick('Start from', 'a new effect')
  await playing('untitled')
  pick('Add a layer', 'sparks')
  await toggle('daylight')
  first.unmount()

  await show(<Playground />)
  await waitFor(() => expect(listed()).toEqual(['untitled', 'untitled/sparks']), slow)
  expect(screen.getByLabelText<HTMLInputElement>('daylight').checked).toBe(true)
})

test('a file of any size comes into view when it is opened, and after a reload', async () => {
  const giant = {
    name: 'x',
    count: 1,
    size: 400,
    color: 'lime',
    shape: { type: 'point', position: [3000, 0, 0] },
  }
  for (const file of [effectFile([giant]), undefined]) {
    const { picture, unmount } = await show(<Playground preset="untitled" gizmos={false} />)
    await playing('untitled')
    if (file) give('Open an effect file', file)
    const share = () => picture().find(([r, g]: Pixel) => g > r + 50).count / (200 * 130)
    await waitFor(() => expect(share()).toBeGreaterThan(0.05), slow)
    expect(share()).toBeLessThan(0.5)
    unmount()
  }
})

test('the gallery has a tile for every preset, which leads to its code and to the editor, and the page shows between none', async () => {
  const { container, picture } = await show(<Gallery seed={1} />, 467)
  const tiles = [...container.querySelectorAll('li button')]
  expect(tiles.map((tile) => tile.textContent).sort()).toEqual(presetTable.map(({ name }) => name))
  const backdrop = getComputedStyle(container.querySelector('.gallery')!).backgroundColor
  await waitFor(
    () =>
      expect(
        picture().find(([r, g, b]: Pixel) => `rgb(${r}, ${g}, ${b})` === backdrop).count,
      ).toBeGreaterThan(10_000),
    slow,
  )

  await page.getByRole('button', { name: 'fire', exact: true }).click()
  expect(container.querySelector('pre')!.textContent).toBe(
    `import { Emitter } from 'r3f-particle-kit'\n\n<Emitter preset="fire" />`,
  )
  expect(container.querySelector('a')!.search).toBe(`?path=/story/${Playground.id}&args=preset:fire`)
})

test('a docs page’s code follows its controls', () => {
  const code = ({ parameters }: typeof emitterPage.FromAPreset, args: object) =>
    parameters!.docs.source.transform('', { args })
  expect(code(emitterPage.FromAPreset, { preset: 'snow', rate: 3 })).toContain(
    '<Emitter preset="snow" rate={3} />',
  )
  expect(code(effectPage.FromAPreset, { preset: 'explosion' })).toContain('<Effect preset="explosion" />')
})
