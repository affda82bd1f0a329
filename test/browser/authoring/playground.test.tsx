import type { RootState } from '@react-three/fiber'
import { composeStories } from '@storybook/react-vite'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import * as stories from '../../../stories/playground/playground.stories.js'
import { SceneDriver } from '../../../stories/support/scene.js'
import { runFrames } from '../support/frames.js'
import { readPicture, type Pixel } from '../support/picture.js'
import { pick, press } from './bench.js'

const { Playground } = composeStories(stories)

test('the Playground outlines what the panel adds, and its switches change the picture', async () => {
  let get: (() => RootState) | undefined
  render(
    <div style={{ width: 200, height: 130 }}>
      <SceneDriver value={(getter) => void (get = getter)}>
        <Playground preset="fire" persist={false} />
      </SceneDriver>
    </div>,
  )
  await waitFor(() => (get!(), press('Pause')), { timeout: 60_000 })
  const picture = () => (runFrames(get!(), 0.05), readPicture(get!().gl))
  const toggle = (name: string) => act(async () => void fireEvent.click(screen.getByText(name)))
  const blue = () => picture().find(([r, , b]: Pixel) => b > r + 50 && b > 120).count
  const before = blue()
  await act(async () => pick('Add to colliders', 'box'))
  await waitFor(() => expect(blue()).toBeGreaterThan(before + 20), { timeout: 20_000 })
  await toggle('gizmos')
  await waitFor(() => expect(blue()).toBe(0), { timeout: 20_000 })

  const glowing = () => picture().find(([r, , b]: Pixel) => r > b + 4).count
  const plain = glowing()
  await toggle('bloom')
  await waitFor(() => expect(glowing()).toBeGreaterThan(1.5 * plain), { timeout: 20_000 })
})
