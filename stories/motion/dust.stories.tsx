import { Grid } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { ParticleField } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'

function Dust({ walk, wind, swirl }: { walk: number; wind: number; swirl: number }): ReactNode {
  useFrame(({ camera }, delta) => {
    camera.position.z -= walk * Math.min(delta, 0.1)
  })
  return (
    <>
      <fog attach="fog" args={['#2b2119', 2, 10]} />
      <Grid infiniteGrid followCamera fadeDistance={16} cellColor="#4a3a2b" sectionColor="#6b543c" />
      <ParticleField
        count={5000}
        shape={{ type: 'box', size: [20, 10, 20] }}
        wrap="camera"
        size={[0.02, 0.07]}
        opacity={[0.4, 1]}
        mass={[0.5, 2]}
        color={['#ffe2b0', '#f5c584']}
        stretch={0.04}
        forces={[
          { type: 'wind', velocity: [wind, 0, 0], gust: 0.6 },
          { type: 'vortex', position: [0, 2, 0], axis: [0, 0, 1], strength: swirl, pull: swirl / 6 },
        ]}
      />
    </>
  )
}

export default { title: 'Motion/Dust round the camera', component: Dust } satisfies Meta

const slider = { control: { type: 'range', min: -10, max: 10, step: 0.1 } } as const

export const DustRoundTheCamera: StoryObj<typeof Dust> = {
  args: { walk: 2, wind: 0.6, swirl: 1.5 },
  argTypes: { walk: slider, wind: slider, swirl: slider },
  render: (args) => (
    <Scene eye={[0, 1.7, 0]} target={[0, 1.7, -1]} fov={60} background="#2b2119" orbit={false}>
      <Dust {...args} />
    </Scene>
  ),
}
