import type { RootState } from '@react-three/fiber'
import { composeStories } from '@storybook/react-vite'
import { act, render, waitFor } from '@testing-library/react'
import type { ComponentType } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { SceneDriver } from '../../../stories/support/scene.js'
import { pixelsOfTheKit } from './pixels-of-the-kit.js'

/** Makes a test of each story in the modules that `import.meta.glob` found. */
export function testStories(files: Record<string, unknown>) {
  for (const [path, file] of Object.entries(files)) {
    describe(path.replace('../../', ''), () => {
      const stories = composeStories(file as never) as Record<string, ComponentType>
      test.each(Object.entries(stories))(
        '%s draws particles or clouds, and reports no error',
        async (_name, Story) => {
          const errors = vi.spyOn(console, 'error')
          const scenes = new Set<() => RootState>()
          render(
            <div style={{ width: 240, height: 160 }}>
              <SceneDriver value={(get) => void scenes.add(get)}>
                <Story />
              </SceneDriver>
            </div>,
          )
          await waitFor(() => expect(scenes.size).toBeGreaterThan(0), { timeout: 60_000, interval: 10 })
          await act(() => new Promise((resolve) => setTimeout(resolve, 50)))
          for (const get of scenes) {
            let drawn = 0
            // An effect may be between two bursts, or its pictures may still be loading.
            for (let look = 0; look < 8 && drawn <= 20; look++) {
              if (look > 1)
                await act(() => new Promise((resolve) => setTimeout(resolve, 100 * 2 ** (look - 2))))
              await act(async () => void (drawn = pixelsOfTheKit(get())))
            }
            expect(drawn).toBeGreaterThan(20)
          }
          expect(errors.mock.calls).toEqual([])
        },
      )
    })
  }
}
