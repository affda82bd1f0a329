import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter, type ParticleConfig } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'
import { slider } from './controls.js'

type Args = NonNullable<ParticleConfig['trail']>

export default {
  title: 'Look/Trails',
  args: {
    length: 0.7,
    segments: 24,
    width: 0.8,
    colorOverLength: ['#ffd070', '#ff5010', '#ff1060', '#6020ff'],
  },
  argTypes: { length: slider(3, 0.05, 0.05), segments: slider(64, 1, 1), width: slider(3, 0.05) },
} satisfies Meta<Args>

export const Comets: StoryObj<Args> = {
  render: (trail) => (
    <Scene eye={[0, 2, 7]} target={[0, 1.6, 0]}>
      <Emitter
        rate={16}
        prewarm={3}
        lifetime={3}
        shape={{ type: 'cone', angle: 0.45 }}
        speed={[4.5, 6]}
        size={0.11}
        forces={[{ type: 'gravity', acceleration: [0, -5, 0] }]}
        colliders={[{ type: 'plane', restitution: 0.5 }]}
        blending="additive"
        opacityOverLife={[1, 1, 1, 0]}
        trail={trail}
      />
    </Scene>
  ),
}

export const Ribbons: StoryObj<Args> = {
  args: { length: 2, segments: 48, width: 1, colorOverLength: ['#ffffff', '#4060ff'] },
  render: (trail) => (
    <Scene>
      <Emitter
        position-y={1}
        count={60}
        prewarm={3}
        lifetime={[4, 6]}
        shape={{ type: 'sphere', radius: 1 }}
        size={0.06}
        softness={0.1}
        color={['#5ef0d0', '#59c2ff', '#ffd0f0']}
        forces={[
          { type: 'vortex', strength: 2 },
          { type: 'turbulence', strength: 3 },
          { type: 'spring', position: [0, 1, 0], stiffness: 2 },
          { type: 'drag', coefficient: 1.2 },
        ]}
        sizeOverLife={[0, 1, 1, 1, 0]}
        trail={trail}
      />
    </Scene>
  ),
}
