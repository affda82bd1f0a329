import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter, presets, type EmitterProps } from 'r3f-particle-kit'
import { codeOf, liveSource } from '../support/code.js'
import { Scene } from '../support/scene.js'
import { argTypesOf, CONFIG, sourceOf } from './docs.js'
import { Bouncing } from './examples/bouncing.js'
import bouncing from './examples/bouncing.tsx?raw'

const argTypes = argTypesOf('Emitter', ...CONFIG)
const options = Object.entries(presets).flatMap(([name, preset]) => ('layers' in preset ? [] : [name]))

/**
 * A source of particles with a place in the scene graph. Alone it makes its own pool and takes every prop; inside a
 * `<ParticleField>` it feeds that field. Every prop is live.
 */
const meta: Meta<EmitterProps> = {
  title: 'Components/Emitter',
  tags: ['autodocs'],
  argTypes: { ...argTypes, preset: { ...argTypes.preset, control: 'select', options } },
}
export default meta

/** One line and one draw call. Any other prop overrides the preset. */
export const FromAPreset: StoryObj<EmitterProps> = {
  name: 'From a preset',
  args: { preset: 'fire' },
  parameters: liveSource((args: EmitterProps) => codeOf('Emitter', args)),
  render: (args) => (
    <Scene>
      <Emitter {...args} />
    </Scene>
  ),
}

/** A shape, birth values, a force and a collider. */
export const FromProps: StoryObj<EmitterProps> = {
  name: 'From props',
  parameters: sourceOf(bouncing),
  render: (args) => (
    <Scene>
      <Bouncing {...args} />
    </Scene>
  ),
}
