import type { Meta, StoryObj } from '@storybook/react-vite'
import { FlightControls, VolumetricClouds, type VolumetricCloudsProps } from 'r3f-particle-kit/weather'
import type { ReactNode } from 'react'
import { Scene } from '../support/scene.js'
import { Sky } from './sky.js'

type Triple = [number, number, number]
type Args = Pick<
  VolumetricCloudsProps,
  'base' | 'top' | 'coverage' | 'density' | 'scale' | 'seed' | 'quality'
> & {
  wind: Triple
  sunDirection: Triple
  sunColor: string
  skyColor: string
}

const slider = (min: number, max: number, step: number) => ({
  control: { type: 'range', min, max, step } as const,
})

export default {
  title: 'Weather/Clouds',
  args: {
    base: 20,
    top: 40,
    coverage: 0.4,
    density: 1,
    scale: 20,
    seed: 0,
    quality: 'medium',
    wind: [1, 0, 0.3],
    sunDirection: [0.6, 0.6, -0.3],
    sunColor: '#fff7ea',
    skyColor: '#a6bde5',
  },
  argTypes: {
    base: slider(0, 29, 1),
    top: slider(30, 80, 1),
    coverage: slider(0, 1, 0.01),
    density: slider(0.05, 4, 0.05),
    scale: slider(5, 60, 1),
    quality: { control: 'inline-radio', options: ['low', 'medium', 'high', 'ultra'] },
    sunColor: { control: 'color' },
    skyColor: { control: 'color' },
  },
} satisfies Meta<Args>

const legend = {
  position: 'absolute',
  inset: 'auto 0 12px',
  textAlign: 'center',
  font: '13px system-ui',
  color: 'white',
  textShadow: '0 0 4px black',
  pointerEvents: 'none',
} as const

export const Flight: StoryObj<Args & { speed: number }> = {
  args: { speed: 5 },
  argTypes: { speed: slider(0, 40, 1) },
  render: ({ speed, ...clouds }) => (
    <>
      <Scene eye={[40, 31, 30]} target={[50, 31.2, 22]} fov={60} orbit={false} dpr={1}>
        <Sky sun={clouds.sunDirection} />
        <VolumetricClouds {...clouds} />
        <FlightControls speed={speed} />
      </Scene>
      <div style={legend}>↑ ↓ pitch · ← → roll · A D yaw · W S speed · or drag</div>
    </>
  ),
}

export const Sunset: StoryObj<Args> = {
  args: { sunDirection: [0.25, 0.13, -1], sunColor: '#ffa55e', skyColor: '#9088b8', seed: 3 },
  render: (clouds) => (
    <Scene eye={[0, 2, 0]} target={[0, 2.4, -1]} fov={55} dpr={1}>
      <Sky sun={clouds.sunDirection} zenith="#2c4585" horizon="#f5a066" below="#241f33" />
      <VolumetricClouds {...clouds} />
    </Scene>
  ),
}

function Balloon({ position, color }: { position: Triple; color: string }): ReactNode {
  return (
    <group position={position}>
      <mesh>
        <sphereGeometry args={[2]} />
        <meshStandardMaterial color={color} />
      </mesh>
      <mesh position-y={-2.1}>
        <cylinderGeometry args={[1.6, 0.4, 1.8]} />
        <meshStandardMaterial color={color} />
      </mesh>
      <mesh position-y={-3.5}>
        <boxGeometry args={[0.6, 0.5, 0.6]} />
        <meshStandardMaterial color="#6b4a2b" />
      </mesh>
    </group>
  )
}

/** Objects hide the clouds behind them and sink into those before them. */
export const AmongObjects: StoryObj<Args> = {
  args: { coverage: 0.5, sunDirection: [0.8, 0.45, 0.1] },
  render: (clouds) => (
    <Scene eye={[0, 46, -40]} target={[0, 33, 10]} fov={50} dpr={1}>
      <Sky sun={clouds.sunDirection} />
      <hemisphereLight args={['#bcd4ff', '#ffffff', 1.2]} />
      <directionalLight position={clouds.sunDirection} intensity={2.5} />
      <mesh position={[-14, 23, 30]}>
        <coneGeometry args={[30, 46, 7]} />
        <meshStandardMaterial color="#5c5a5e" flatShading />
      </mesh>
      <Balloon position={[9, 42, -14]} color="#e2472f" />
      <Balloon position={[8, 37, 22]} color="#f0b429" />
      <Balloon position={[-12, 35, -8]} color="#2f9e7a" />
      <VolumetricClouds {...clouds} />
    </Scene>
  ),
}
