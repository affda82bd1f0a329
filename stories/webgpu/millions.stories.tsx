import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter } from 'r3f-particle-kit/webgpu'
import type { ReactNode } from 'react'
import { TorusKnotGeometry } from 'three'
import { Scene } from '../support/scene.js'
import { webgpuRenderer } from './renderer.js'

interface Args {
  count: number
  turbulence: number
  simulate: 'cpu' | 'gpu'
}

const MOST = 5_000_000
const knot = new TorusKnotGeometry(1.25, 0.05, 300, 8)

/** The more there are, the finer each is, so that together they give the same light. */
const grain = (count: number): number => 4.5 / Math.sqrt(Math.max(count, 10_000))

function Swarm({ count, turbulence, simulate }: Args): ReactNode {
  return (
    <Scene eye={[0, 0, 6.5]} target={[0, 0, 0]} background="#04050a" gl={webgpuRenderer()}>
      <Emitter
        simulate={simulate}
        count={count}
        capacity={count}
        shape={{ type: 'mesh', geometry: knot }}
        mass={[0.2, 2.6]}
        size={grain(count)}
        color={['#1448ff', '#1c78ff', '#22b8ff', '#6a3cff']}
        blending="additive"
        intensity={0.8}
        forces={[
          { type: 'spring', stiffness: 7, damping: 2 },
          { type: 'turbulence', strength: turbulence, scale: 0.6, speed: 0.3 },
          { type: 'attractor', follow: 'pointer', strength: -2, softening: 0.4, radius: 1.5 },
        ]}
      />
    </Scene>
  )
}

function Downpour({ count, turbulence, simulate }: Args): ReactNode {
  return (
    <Scene eye={[0, 2.2, 8]} target={[0, 1.5, 0]} background="#04050a" gl={webgpuRenderer()}>
      <mesh position={[0, 1.4, 0]}>
        <sphereGeometry args={[0.8, 48, 24]} />
        <meshStandardMaterial color="#39404f" roughness={0.4} />
      </mesh>
      <pointLight position={[1, 4, 2]} intensity={60} color="#ffb070" />
      <Emitter
        simulate={simulate}
        position={[0, 4.2, 0]}
        rate={count / 2}
        capacity={Math.min(MOST, Math.ceil(1.05 * count))}
        shape={{ type: 'disc', radius: 0.7 }}
        speed={[-3, -2]}
        lifetime={[1.5, 2.5]}
        size={grain(count)}
        blending="additive"
        intensity={1.2}
        stretch={0.02}
        opacityOverLife={[
          [0, 0],
          [0.1, 0.5],
          [0.3, 1],
          [1, 0],
        ]}
        colorOverLife={['#fff0c0', '#ff9a30', '#ff3010', '#500820']}
        forces={[
          { type: 'gravity' },
          { type: 'drag', coefficient: 0.6 },
          { type: 'turbulence', strength: turbulence },
        ]}
        colliders={[
          { type: 'sphere', position: [0, 1.4, 0], radius: 0.8, restitution: 0.35 },
          { type: 'plane', restitution: 0.5, friction: 0.1 },
        ]}
      />
    </Scene>
  )
}

export default {
  title: 'WebGPU/Millions',
  args: { count: 50_000, turbulence: 2, simulate: 'gpu' },
  argTypes: {
    count: { control: { type: 'range', min: 10_000, max: MOST, step: 10_000 } },
    turbulence: { control: { type: 'range', min: 0, max: 12, step: 0.1 } },
    simulate: { control: 'inline-radio', options: ['gpu', 'cpu'] },
  },
} satisfies Meta<Args>

/** Raise the count, and push the swarm about with the pointer. */
export const Knot: StoryObj<Args> = { args: { turbulence: 1 }, render: (args) => <Swarm {...args} /> }

/** Births, turbulence and two colliders, with nothing per particle on the CPU. */
export const Storm: StoryObj<Args> = { render: (args) => <Downpour {...args} /> }
