import type { RootState } from '@react-three/fiber'
import { composeStories } from '@storybook/react-vite'
import { act, render, waitFor } from '@testing-library/react'
import type { ComponentType } from 'react'
import type { InstancedMesh, Object3D } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { CloudLayer } from '../../../src/weather/clouds/cloud-layer.js'
import { SceneDriver } from '../../../stories/support/scene.js'
import { runFrames } from './frames.js'
import { readPicture } from './picture.js'

/** The kit draws particles as instanced meshes that have no instance matrices. */
const isOfTheKit = (object: Object3D) =>
  (object as InstancedMesh).instanceMatrix?.count === 0 || object instanceof CloudLayer

/** Plays on, and counts the pixels that change when the kit's meshes are hidden. A floor or a backdrop counts for none. */
function pixelsOfTheKit(state: RootState) {
  const draw = (seconds: number) => {
    runFrames(state, seconds, 30)
    return readPicture(state.gl).data
  }
  // A story may draw scenes other than the root's, as drei's <View> does.
  const renders = vi.spyOn(state.gl, 'render')
  const shown = draw(0.7)
  const meshes = new Set<Object3D>()
  for (const [scene] of renders.mock.calls)
    scene.traverse((object) => isOfTheKit(object) && meshes.add(object))
  renders.mockRestore()
  // A getter, since the kit may set `visible` on any frame.
  const spies = [...meshes].map((mesh) => vi.spyOn(mesh, 'visible', 'get').mockReturnValue(false))
  // Drawn twice, to leave out the pixels that change from frame to frame anyway.
  const [hidden, hiddenAgain] = [draw(0), draw(0)]
  for (const spy of spies) spy.mockRestore()
  let count = 0
  for (let at = 0; at < shown.length; at += 4) {
    const differs = (other: ArrayLike<number>) =>
      [0, 1, 2].some((i) => Math.abs(hidden[at + i] - other[at + i]) > 8)
    if (differs(shown) && !differs(hiddenAgain)) count++
  }
  return count
}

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
            // An effect that comes in bursts may be between two of them.
            for (let look = 0; look < 4 && drawn <= 20; look++) {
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
