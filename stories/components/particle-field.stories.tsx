import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ParticleFieldProps } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'
import { argTypesOf, CONFIG, sourceOf } from './docs.js'
import { Motes } from './examples/motes.js'
import motes from './examples/motes.tsx?raw'
import { RingOfFire } from './examples/ring-of-fire.js'
import ringOfFire from './examples/ring-of-fire.tsx?raw'

/**
 * A pool of particles, drawn in one call. It owns their motion and look; its emission props are defaults for the
 * emitters inside it and for `emit`.
 */
const meta: Meta<ParticleFieldProps> = {
  title: 'Components/ParticleField',
  tags: ['autodocs'],
  argTypes: argTypesOf('ParticleField', ...CONFIG),
}
export default meta

/** Twelve emitters, still one draw call. */
export const SharedByEmitters: StoryObj<ParticleFieldProps> = {
  name: 'Shared by emitters',
  parameters: sourceOf(ringOfFire),
  render: (args) => (
    <Scene eye={[0, 4.5, 8]} target={[0, 0.3, 0]}>
      <RingOfFire {...args} />
    </Scene>
  ),
}

/** With no children, a field holds its own `count`. */
export const StandingPopulation: StoryObj<ParticleFieldProps> = {
  name: 'A standing population',
  parameters: sourceOf(motes),
  render: (args) => (
    <Scene>
      <Motes {...args} />
    </Scene>
  ),
}
