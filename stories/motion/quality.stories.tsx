import { PerformanceMonitor } from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { Emitter, ParticleStoreProvider, useParticleStore } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'

function AdaptiveQuality({ rate }: { rate: number }): ReactNode {
  const quality = useParticleStore((state) => state.quality)
  const setQuality = useParticleStore((state) => state.setQuality)
  return (
    <>
      <Scene eye={[0, 2.5, 7]} target={[0, 1.8, 0]}>
        <PerformanceMonitor factor={1} onChange={({ factor }) => setQuality(0.1 + 0.9 * factor)} />
        <Emitter
          rate={rate}
          shape={{ type: 'disc', radius: 1.2 }}
          speed={[1, 2]}
          lifetime={[2, 3]}
          size={0.03}
          opacity={0.35}
          blending="additive"
          colorOverLife={['#20e0a0', '#2080ff', '#a05bff']}
          opacityOverLife={[1, 1, 0]}
          forces={[
            { type: 'vortex', strength: 3, pull: 5 },
            { type: 'turbulence', strength: 3 },
            { type: 'wind', velocity: [0, 1.2, 0] },
          ]}
        />
      </Scene>
      <output style={{ position: 'absolute', left: 24, bottom: 20, color: '#fff', font: '14px monospace' }}>
        quality {quality.toFixed(2)}: {Math.round(rate * quality)} births a second
      </output>
    </>
  )
}

export default { title: 'Motion/Adaptive quality', component: AdaptiveQuality } satisfies Meta

/** Raise the rate until the frame rate falls, and drei's monitor turns the store's `quality` down. */
export const AdaptiveQualityStory: StoryObj<typeof AdaptiveQuality> = {
  name: 'Adaptive quality',
  args: { rate: 5000 },
  argTypes: { rate: { control: { type: 'range', min: 1000, max: 300_000, step: 1000 } } },
  render: (args) => (
    <ParticleStoreProvider>
      <AdaptiveQuality {...args} />
    </ParticleStoreProvider>
  ),
}
