import type { Meta, StoryObj } from '@storybook/react-vite'
import { ParticleStoreProvider } from 'r3f-particle-kit'
import type { ParticlePanelProps } from 'r3f-particle-kit/panel'
import { Scene } from '../support/scene.js'
import { argTypesOf, sourceOf } from './docs.js'
import { Effects, Tools } from './examples/tunable.js'
import tunable from './examples/tunable.tsx?raw'

const argTypes = argTypesOf('ParticlePanel')

/**
 * Lists every named emitter, field and effect, and edits it live. When it looks right, copy it as JSX or save it as
 * an effect file. It comes from `r3f-particle-kit/panel` and needs `leva`.
 */
const meta: Meta<ParticlePanelProps> = {
  title: 'Components/ParticlePanel',
  tags: ['autodocs'],
  argTypes: { ...argTypes, persist: { ...argTypes.persist, control: 'boolean' } },
}
export default meta

export const BesideAScene: StoryObj<ParticlePanelProps> = {
  name: 'Beside a scene',
  args: { fill: true },
  parameters: sourceOf(tunable),
  render: (args) => (
    <ParticleStoreProvider>
      <div style={{ position: 'relative', height: '100%' }}>
        <Scene eye={[2.1, 1.8, 7]} target={[2.1, 1.7, 0]}>
          <Effects />
        </Scene>
        <aside style={{ position: 'absolute', inset: '0 0 0 auto', width: 350, overflowY: 'auto' }}>
          <Tools {...args} />
        </aside>
      </div>
    </ParticleStoreProvider>
  ),
}
