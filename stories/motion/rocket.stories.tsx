import { useFrame } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef, type ReactNode } from 'react'
import { Emitter, ParticleField, type EmitterRef } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'

function Rocket({ speed, inheritVelocity }: { speed: number; inheritVelocity: number }): ReactNode {
  const rocket = useRef<EmitterRef>(null!)
  useFrame((_, delta) => {
    const { position, rotation } = rocket.current
    position.x += speed * Math.min(delta, 0.1)
    if (position.x > 9) {
      rocket.current.teleport()
      position.x = -9
    }
    position.y = 1.2 + 0.6 * Math.sin(0.6 * position.x)
    rotation.z = Math.atan(0.36 * Math.cos(0.6 * position.x)) - Math.PI / 2
  })
  return (
    <Emitter
      ref={rocket}
      position-x={-9}
      rateOverDistance={40}
      inheritVelocity={inheritVelocity}
      speed={[0, 0.3]}
      lifetime={[0.7, 1.2]}
      size={0.3}
      sizeOverLife={[0.4, 1, 1.4]}
      opacityOverLife={[1, 0.3, 0.12, 0]}
      colorOverLife={[
        [0, [4, 3, 1.5]],
        [0.08, [3, 0.8, 0.1]],
        [0.25, '#8a8f9c'],
      ]}
      softness={1}
    >
      <mesh position-y={0.3}>
        <coneGeometry args={[0.14, 0.6]} />
        <meshBasicMaterial color="#e8ecf5" />
      </mesh>
    </Emitter>
  )
}

function Fireworks(): ReactNode {
  return (
    <>
      <Emitter
        rate={2.5}
        prewarm={2}
        shape={{ type: 'line', from: [-4, 0, 0], to: [4, 0, 0] }}
        speed={[10, 12]}
        lifetime={[0.8, 1]}
        size={0.12}
        color={['#ff3020', '#ffa010', '#1090ff', '#b030ff']}
        trail={{ length: 0.25 }}
        forces={[{ type: 'gravity' }]}
        subEmitters={[{ on: 'death', field: 'stars', count: 160, inheritVelocity: 0.3 }]}
      />
      <ParticleField
        name="stars"
        speed={[5, 6.5]}
        lifetime={[1, 1.6]}
        size={0.09}
        stretch={0.15}
        blending="additive"
        opacityOverLife={[1, 1, 0]}
        forces={[
          { type: 'gravity', acceleration: [0, -2, 0] },
          { type: 'drag', coefficient: 2 },
        ]}
      />
    </>
  )
}

export default { title: 'Motion/Rocket and fireworks', component: Rocket } satisfies Meta

export const RocketAndFireworks: StoryObj<typeof Rocket> = {
  args: { speed: 9, inheritVelocity: 0.1 },
  argTypes: {
    speed: { control: { type: 'range', min: 1, max: 120 } },
    inheritVelocity: { control: { type: 'range', min: -1, max: 1, step: 0.05 } },
  },
  render: (args) => (
    <Scene eye={[0, 4.5, 13]} target={[0, 4.8, 0]}>
      <Rocket {...args} />
      <Fireworks />
    </Scene>
  ),
}
