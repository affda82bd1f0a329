import type { RootState } from '@react-three/fiber'
import { composeStories } from '@storybook/react-vite'
import { act, render, screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import * as stories from '../../../stories/games/arena.stories.js'
import { SceneDriver } from '../../../stories/support/scene.js'
import { runFrames } from '../support/frames.js'

const { Arena } = composeStories(stories)

test('in the arena, a rocket at a drone sends its coins to the counter', async () => {
  let get: () => RootState
  const { container } = render(
    <div style={{ width: 480, height: 270 }}>
      <SceneDriver value={(state) => void (get = state)}>
        <Arena />
      </SceneDriver>
    </div>,
  )
  await waitFor(() => expect(get).toBeDefined(), { timeout: 60_000 })
  await act(async () => runFrames(get(), 1 / 60))
  await userEvent.click(screen.getByRole('button', { name: 'rocket' }))
  // The floor at x = 4.4, z = −0.9, which the first drone, of size 0.7, is about to pass over.
  const { camera } = get!()
  const { x, y } = camera.position.clone().set(4.4, 0, -0.9).project(camera)
  await userEvent.click(container.querySelector('canvas')!, {
    position: { x: 240 * (1 + x), y: 135 * (1 - y) },
  })
  expect(screen.queryByText('Click to shoot')).toBeNull()
  await act(async () => runFrames(get(), 3.5))
  expect(screen.getByLabelText('Coins').textContent).toBe('7')
})
