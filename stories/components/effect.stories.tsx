import type { Meta, StoryObj } from '@storybook/react-vite'
import { Effect, presets, type EffectProps } from 'r3f-particle-kit'
import { codeOf, liveSource } from '../support/code.js'
import { Scene } from '../support/scene.js'
import { argTypesOf, CONFIG, sourceOf } from './docs.js'
import file from './examples/wisps.effect.json?raw'
import { Wisps } from './examples/wisps.js'
import wisps from './examples/wisps.tsx?raw'

const argTypes = argTypesOf('Effect', ...CONFIG)

/**
 * Plays named layers together, from a preset, an object or an effect file. A config prop on it overrides that value
 * in every layer.
 */
const meta: Meta<EffectProps> = {
  title: 'Components/Effect',
  tags: ['autodocs'],
  argTypes: { ...argTypes, preset: { ...argTypes.preset, control: 'select', options: Object.keys(presets) } },
}
export default meta

/** `campfire`, `explosion` and `fireworks` have several layers. */
export const FromAPreset: StoryObj<EffectProps> = {
  name: 'From a preset',
  args: { preset: 'campfire' },
  parameters: liveSource((args: EffectProps) => codeOf('Effect', args)),
  render: (args) => (
    <Scene target={[0, 1.4, 0]}>
      <Effect {...args} />
    </Scene>
  ),
}

/** The panel's Save button writes such a file. Here one layer emits into the other. */
export const FromAFile: StoryObj<EffectProps> = {
  name: 'From a file',
  parameters: sourceOf(`${wisps}\n/* wisps.effect.json\n${file}*/`),
  render: (args) => (
    <Scene>
      <Wisps {...args} />
    </Scene>
  ),
}
