import { composeStories } from '@storybook/react-vite'
import { createRoot } from 'react-dom/client'
import { SceneDriver } from '../../stories/support/scene.tsx'
import { runFrames } from '../../test/browser/support/frames.ts'
import { pixelsOfTheKit } from '../../test/browser/support/pixels-of-the-kit.ts'

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
const load = async (file) => composeStories(await import(/* @vite-ignore */ `/${file}`))
const scenes = new Set()
let root

window.stories = {
  list: async (file) => Object.keys(await load(file)),

  async show(file, name, args) {
    const Story = (await load(file))[name]
    if (!Story) throw new Error(`${file} has no story named ${name}`)
    root?.unmount()
    scenes.clear()
    root = createRoot(document.getElementById('root'))
    root.render(
      <SceneDriver value={(get) => void scenes.add(get)}>
        <Story {...args} />
      </SceneDriver>,
    )
    for (let waited = 0; scenes.size === 0; waited += 20) {
      if (waited > 60_000) throw new Error(`${name} never showed a scene`)
      await pause(20)
    }
    await pause(200)
  },

  run: (seconds) => scenes.forEach((get) => runFrames(get(), seconds)),

  /** Plays on, and counts the kit's pixels in the scene that has the fewest. */
  countPixels: () => Math.min(...[...scenes].map((get) => pixelsOfTheKit(get()))),
}
