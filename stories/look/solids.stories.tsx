import { Environment, Lightformer } from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { Emitter, paintSprite, type ParticleConfig } from 'r3f-particle-kit'
import { LatheGeometry, MeshStandardMaterial, Vector2 } from 'three'
import { Scene } from '../support/scene.js'
import { radio } from './controls.js'
import { Floor } from './floor.js'

export default { title: 'Look/Solids' } satisfies Meta

const ANY: [number, number] = [0, 2 * Math.PI]
const clamp = (value: number): number => Math.min(1, Math.max(0, value))

function Sun({ color = '#fff1dc', intensity = 2.6 }: { color?: string; intensity?: number }): ReactNode {
  return (
    <directionalLight
      position={[4, 7, 2]}
      {...{ color, intensity }}
      castShadow
      shadow-mapSize={[1024, 1024]}
      shadow-normalBias={0.02}
    />
  )
}

/** Sharp outside, with streaks that trail toward the middle. */
const wave = paintSprite((u, v) => {
  const [radius, bearing] = [Math.hypot(u, v), Math.atan2(v, u)]
  const streaks =
    0.5 + 0.25 * Math.sin(23 * bearing + 2 * Math.sin(7 * bearing)) + 0.25 * Math.sin(41 * bearing)
  const behind = Math.max(0, 0.95 - radius)
  return [
    1,
    1,
    1,
    clamp((0.98 - radius) / 0.03) *
      (0.7 * Math.exp(-40 * behind) + 0.4 * Math.exp(-behind * (14 - 8 * streaks))),
  ]
}, 256)

/** Each ring lies across its direction of birth: straight up for the one on the ground, and at random for the others. */
export const ShockWave: StoryObj<ParticleConfig> = {
  args: { facing: 'direction' },
  argTypes: { facing: radio('direction', 'fixed', 'camera') },
  render: (args) => {
    const blast = {
      bursts: [{ time: 0.1, count: 1 }],
      duration: 1.6,
      loop: true,
      speed: 0,
      lifetime: 1.3,
      blending: 'additive',
      sizeOverLife: [0.05, 0.55, 0.8, 0.93, 1],
      opacityOverLife: [1, 1, 0.5, 0],
    } satisfies ParticleConfig
    return (
      <Scene eye={[0, 3.2, 8]} target={[0, 0.7, 0]} background="#070910">
        <fog attach="fog" args={['#070910', 8, 22]} />
        <pointLight position={[0, 1.4, 0]} color="#7cf" intensity={14} />
        <ambientLight intensity={0.5} />
        <Floor color="#2b3346" />
        <Emitter
          {...blast}
          position-y={0.02}
          texture={wave}
          size={9}
          color="#5cc8ff"
          intensity={2}
          {...args}
        />
        <Emitter
          {...blast}
          bursts={[{ time: 0.1, count: 3 }]}
          position-y={1.2}
          shape={{ type: 'cone', angle: 1.1 }}
          texture={wave}
          size={[3, 5]}
          color={['#b58cff', '#7ce8ff']}
          intensity={1.6}
          {...args}
        />
        <Emitter
          {...blast}
          position-y={1.2}
          texture={{ sprite: 'glow' }}
          size={3}
          sizeAxesOverLife={[[1, 3], [1.5, 0], null]}
          color="#bfe6ff"
          intensity={2}
        />
      </Scene>
    )
  },
}

const leaf = paintSprite((u, v) => {
  const width = 0.55 * Math.cos((Math.PI / 2) * clamp(Math.abs(v - 0.1) / 0.85)) ** 0.8 * (1 - 0.35 * v)
  const stalk = v < 0 && Math.abs(u) < 0.03
  const vein = Math.abs(u) < 0.025 || ((v - Math.abs(u)) * 4 + 8) % 1 < 0.1
  const shade = vein ? 0.7 : 1 - 0.25 * Math.abs(u)
  return [shade, shade, shade, stalk ? 1 : clamp((width - Math.abs(u)) * 40)]
}, 128)

/** Quads that keep the world's axes and tumble about all three, so each takes the sun and casts a shadow as a leaf does. */
export const Leaves: StoryObj<ParticleConfig> = {
  args: {
    angularVelocity: [
      [-3, 3],
      [-2, 2],
      [-1, 1],
    ],
  },
  render: (args) => (
    <Scene eye={[0, 1.7, 5.5]} target={[0, 1.3, 0]} shadows="percentage" background="#f0d9b5">
      <fog attach="fog" args={['#f0d9b5', 6, 18]} />
      <hemisphereLight args={['#ffe9c9', '#c98f52', 1.8]} />
      <Sun />
      <Floor color="#a79a62" />
      <Emitter
        position={[-2, 4.6, 0]}
        shape={{ type: 'box', size: [10, 0.5, 7] }}
        rate={70}
        prewarm={6}
        lifetime={6}
        speed={0}
        texture={leaf}
        blending="cutout"
        size={[0.25, 0.4]}
        sizeAxes={[[0.8, 1.3], 1, 1]}
        color={['#d9480f', '#f08c00', '#fab005', '#a61e1e', '#94a028']}
        facing="world"
        orientation={[ANY, ANY, ANY]}
        forces={[
          { type: 'constant', force: [0.8, -1.8, 0] },
          { type: 'drag', coefficient: 2 },
        ]}
        noise={{ strength: 0.5 }}
        lit
        castShadow
        {...args}
      />
    </Scene>
  ),
}

const rim = [
  [0, 0.035],
  [0.22, 0.035],
  [0.25, 0.02],
  [0.4, 0.02],
  [0.42, 0.05],
  [0.5, 0.05],
]
const coin = new LatheGeometry(
  [...rim.map(([x, y]) => new Vector2(x, -y)), ...rim.toReversed().map(([x, y]) => new Vector2(x, y))],
  24,
)
const gold = new MeshStandardMaterial({ color: '#ffd257', metalness: 1, roughness: 0.3, flatShading: true })

/** An ordinary `MeshStandardMaterial`, with the scene's environment and shadows. */
export const Coins: StoryObj<ParticleConfig> = {
  args: { rate: 60 },
  render: (args) => (
    <Scene eye={[0, 2.2, 6]} target={[0, 1.5, 0]} shadows="percentage" background="#1b1230">
      <fog attach="fog" args={['#1b1230', 7, 16]} />
      <Environment resolution={64}>
        <color attach="background" args={['#b89a72']} />
        <Lightformer position={[0, 5, 0]} scale={6} intensity={4} />
        <Lightformer position={[-5, 1, 3]} scale={[3, 6, 1]} intensity={3} color="#ffe2b8" />
        <Lightformer position={[5, 0, 3]} scale={[2, 6, 1]} intensity={2} />
      </Environment>
      <Sun intensity={2} />
      <Floor color="#38245e" />
      <Emitter
        geometry={coin}
        material={gold}
        prewarm={2}
        lifetime={1.7}
        shape={{ type: 'cone', angle: 0.33 }}
        speed={[6, 8.3]}
        size={0.36}
        orientation={[ANY, ANY, ANY]}
        angularVelocity={[[6, 14], [-3, 3], 0]}
        forces={[{ type: 'gravity' }]}
        castShadow
        receiveShadow
        {...args}
      />
    </Scene>
  ),
}

const stone = new MeshStandardMaterial({ roughness: 0.9, flatShading: true })

/** Each piece tumbles until it lies still, and then stops turning. */
export const Debris: StoryObj<ParticleConfig> = {
  args: { geometry: { type: 'dodecahedron' } },
  render: (args) => (
    <Scene eye={[0, 3, 6.5]} target={[0, 0.5, 0]} shadows="percentage" background="#c9d3de">
      <fog attach="fog" args={['#c9d3de', 9, 24]} />
      <hemisphereLight args={['#cfe0ff', '#6b5d4f', 1.1]} />
      <Sun />
      <Floor color="#c2b6a0" />
      <Emitter
        position-y={0.3}
        material={stone}
        bursts={[{ time: 0.1, count: 160 }]}
        duration={5}
        loop
        lifetime={[4.4, 4.9]}
        shape={{ type: 'cone', angle: 0.55 }}
        speed={[2, 6.5]}
        size={[0.08, 0.34]}
        sizeAxes={[
          [0.8, 1.4],
          [0.7, 1],
          [0.8, 1.1],
        ]}
        sizeOverLife={[
          [0.92, 1],
          [1, 0],
        ]}
        color={['#b5603a', '#8c5a44', '#d9a066', '#77706a']}
        orientation={[ANY, ANY, ANY]}
        angularVelocity={[
          [-9, 9],
          [-4, 4],
          [-9, 9],
        ]}
        forces={[{ type: 'gravity' }]}
        colliders={[{ type: 'plane', restitution: 0.35, friction: 0.7 }]}
        collisionRadius={0.8}
        castShadow
        receiveShadow
        {...args}
      />
    </Scene>
  ),
}
