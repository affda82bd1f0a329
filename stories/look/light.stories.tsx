import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { Emitter, paintSprite } from 'r3f-particle-kit'
import { RepeatWrapping } from 'three'
import { Scene } from '../support/scene.js'

export default { title: 'Look/Light and haze' } satisfies Meta

const bricks = paintSprite((u, v) => {
  const row = Math.floor(2 * (v + 1))
  const along = u + 1 + (row % 2) / 2
  const mortar = (2 * (v + 1)) % 1 < 0.12 || along % 1 < 0.05
  const shade = 0.8 + 0.2 * Math.sin(7 * row + 3 * (Math.floor(along) % 2))
  return mortar ? [0.25, 0.24, 0.23, 1] : [0.75 * shade, 0.6 * shade, 0.5 * shade, 1]
}, 128)
bricks.wrapS = bricks.wrapT = RepeatWrapping
bricks.repeat.set(16, 12)

const ring = paintSprite((u, v) => [1, 1, 1, Math.exp(-160 * (Math.hypot(u, v) - 0.8) ** 2)])

const Yard = (): ReactNode => (
  <>
    <mesh position={[0, 3, -0.9]}>
      <planeGeometry args={[12, 8]} />
      <meshStandardMaterial map={bricks} />
    </mesh>
    <mesh rotation-x={-Math.PI / 2}>
      <planeGeometry args={[12, 12]} />
      <meshStandardMaterial color="#666" />
    </mesh>
  </>
)

/** There is no other light but a faint ambient one. */
export const SparksLightAWall: StoryObj = {
  render: () => (
    <Scene>
      <ambientLight intensity={0.06} />
      <Yard />
      <Emitter
        position={[-1.2, 1.3, -0.3]}
        rotation-z={-1}
        rate={70}
        prewarm={2}
        lifetime={[0.9, 1.6]}
        shape={{ type: 'cone', angle: 0.35 }}
        speed={[1.5, 4]}
        size={0.025}
        stretch={0.04}
        opacity={[0.3, 1]}
        colorOverLife={['#ffd8a0', '#ffa040', '#ff8020', '#600']}
        forces={[{ type: 'gravity' }]}
        colliders={[{ type: 'plane', restitution: 0.4 }]}
        blending="additive"
        intensity={5}
        light={{ intensity: 0.7, distance: 5, max: 8 }}
      />
    </Scene>
  ),
}

export const HeatHaze: StoryObj = {
  render: () => (
    <Scene eye={[0, 1.3, 3.6]} target={[0, 1.2, 0]}>
      <ambientLight intensity={0.7} />
      <Yard />
      <Emitter preset="fire" renderOrder={1} scale={0.6} light={{ intensity: 1.5, max: 2 }} />
      <Emitter
        position-y={0.4}
        rate={45}
        prewarm={2}
        lifetime={2}
        shape={{ type: 'cone', angle: 0.2, radius: 0.3 }}
        speed={[0.9, 1.4]}
        size={[0.25, 0.5]}
        softness={1}
        opacityOverLife={[0, 1, 0.7, 0]}
        distortion={0.6}
      />
    </Scene>
  ),
}

export const ShockWaveLens: StoryObj = {
  render: () => (
    <Scene>
      <ambientLight intensity={1.6} />
      <Yard />
      <Emitter
        position-y={1.6}
        rate={0.8}
        prewarm={1}
        speed={0}
        lifetime={1.5}
        size={6}
        sizeOverLife={[0, 0.55, 0.85, 1]}
        opacityOverLife={[1, 0.7, 0]}
        texture={ring}
        color={[1.3, 1.4, 1.7]}
        depthTest={false}
        distortion={0.15}
      />
    </Scene>
  ),
}
