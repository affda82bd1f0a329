import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter, type ParticleConfig } from 'r3f-particle-kit'
import { DodecahedronGeometry } from 'three'
import { Scene } from '../support/scene.js'
import { radio, slider } from './controls.js'
import { Floor } from './floor.js'

export default { title: 'Look/In a scene' } satisfies Meta

const rock = new DodecahedronGeometry(0.5).scale(1, 0.6, 0.8)
const puffs = { texture: { sprite: 'puff' }, flipbook: { columns: 2, rows: 2, mode: 'random' } } as const

export const Meshes: StoryObj<ParticleConfig & { castShadow: boolean; receiveShadow: boolean }> = {
  args: { facing: 'camera', lit: true, castShadow: true, receiveShadow: true },
  argTypes: { facing: radio('camera', 'velocity', 'upright') },
  render: (args) => (
    <Scene eye={[0, 3.5, 7]} shadows="percentage" background="#aebdd0">
      <hemisphereLight args={['#cfe0ff', '#6b5d4f', 1]} />
      <directionalLight position={[4, 7, 2]} intensity={2.5} castShadow shadow-mapSize={[1024, 1024]} />
      <Floor color="#b9b2a4" />
      <Emitter
        position-y={0.2}
        geometry={rock}
        rate={40}
        prewarm={3}
        lifetime={3}
        shape={{ type: 'cone', angle: 0.3 }}
        speed={[5, 7]}
        size={[0.15, 0.4]}
        angle={[0, 6]}
        spin={[-7, 7]}
        color={['#d9713c', '#8c5a44', '#e8c07a']}
        forces={[{ type: 'gravity' }]}
        colliders={[{ type: 'plane', position: [0, 0.1, 0], restitution: 0.5, friction: 0.3 }]}
        sizeOverLife={[1, 1, 1, 1, 1, 0]}
        {...args}
      />
    </Scene>
  ),
}

/** At 0, each puff shows a hard line where it meets the floor or a pillar. */
export const DepthFade: StoryObj<ParticleConfig> = {
  args: { depthFade: 0.8, nearFade: 2 },
  argTypes: { depthFade: slider(3, 0.05), nearFade: slider(5, 0.05) },
  render: (args) => (
    <Scene eye={[0, 2.2, 6]} target={[0, 0.6, 0]}>
      <hemisphereLight intensity={0.8} />
      <directionalLight position={[3, 5, 2]} />
      <Floor />
      {[-1.8, 0, 1.8].map((x) => (
        <mesh key={x} position={[x, 1, -Math.abs(x) / 2]} rotation-y={0.6}>
          <boxGeometry args={[0.6, 2, 0.6]} />
          <meshStandardMaterial color="#a8583c" />
        </mesh>
      ))}
      <Emitter
        position-y={0.3}
        count={40}
        lifetime={[6, 9]}
        shape={{ type: 'box', size: [6, 0.2, 4] }}
        velocity={[0.1, 0, 0]}
        size={[2, 3]}
        spin={[-0.1, 0.1]}
        opacity={0.5}
        opacityOverLife={[0, 1, 1, 0]}
        {...puffs}
        {...args}
      />
    </Scene>
  ),
}

/** Turn the daylight down, and the smoke shows only where the lamp reaches it. */
export const Lit: StoryObj<{ lit: boolean; daylight: number; lamp: number }> = {
  args: { lit: true, daylight: 0.1, lamp: 8 },
  argTypes: { daylight: slider(3, 0.05), lamp: slider(30, 0.5) },
  render: ({ lit, daylight, lamp }) => (
    <Scene eye={[0, 2, 7]} target={[0, 1.8, 0]} shadows="percentage">
      <hemisphereLight args={['#9db8ff', '#40382f', daylight]} />
      <directionalLight position={[-4, 6, 2]} intensity={2 * daylight} castShadow />
      <mesh position={[1.3, 1.2, 0.6]}>
        <sphereGeometry args={[0.06]} />
        <meshBasicMaterial color={[8, 4, 1]} />
        <pointLight color="#ff9a45" intensity={lamp} />
      </mesh>
      <Floor color="#7a7f88" />
      <Emitter preset="smoke" color="white" lit={lit} castShadow />
    </Scene>
  ),
}
