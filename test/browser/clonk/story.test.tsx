import type { RootState } from '@react-three/fiber'
import { composeStories } from '@storybook/react-vite'
import { render, screen, waitFor, act } from '@testing-library/react'
import { expect, test } from 'vitest'
import * as stories from '../../../stories/clonk/clonk.stories.js'
import { SceneDriver } from '../../../stories/support/scene.js'
import { runFrames } from '../support/frames.js'
import { readPicture } from '../support/picture.js'
import { png, text } from './stage.js'

const patiently = { timeout: 60_000 }

test('the story plays the files that are dropped on it, and shows what is wrong with them', async () => {
  const { DropYourOwn } = composeStories(stories)
  let get: () => RootState
  render(
    <div style={{ width: 240, height: 100 }}>
      <SceneDriver value={(getter) => void (get = getter)}>
        <DropYourOwn />
      </SceneDriver>
    </div>,
  )
  await waitFor(() => get(), patiently)
  const drop = (file: File) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(file)
    act(
      () =>
        void screen.getByText(/Drop a/).dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true })),
    )
  }
  drop(new File([text('Name=Mine Colour=1')], 'Particle.txt'))
  await screen.findByText(/Graphics.png is missing/, {}, patiently)
  drop(new File([await (await fetch(png(['#0f0']))).blob()], 'Graphics.png'))
  await screen.findByText(/Playing Mine.*line 3: unknown key/, {}, patiently)
  await waitFor(() => {
    runFrames(get(), 0.3)
    expect(readPicture(get().gl).find(([r, g]) => r < 10 && g > 245).count).toBeGreaterThan(20)
  }, patiently)
})
