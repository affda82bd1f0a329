import type { Meta, StoryObj } from '@storybook/react-vite'
import { Effect, presets } from 'r3f-particle-kit/webgpu'
import type { ReactNode } from 'react'
import { framing, type Name } from '../presets/framing.js'
import { Scene } from '../support/scene.js'
import { webgpuRenderer } from './renderer.js'

interface Args {
  preset: Name
  simulate: 'cpu' | 'gpu'
  forceWebGL: boolean
}

function Preset({ preset, simulate, forceWebGL }: Args): ReactNode {
  const [height, distance] = framing[preset]
  return (
    <Scene
      key={`${preset} ${forceWebGL}`}
      eye={[0, height, distance]}
      target={[0, height, 0]}
      gl={webgpuRenderer(forceWebGL)}
    >
      <Effect preset={preset} simulate={simulate} />
    </Scene>
  )
}

export default {
  title: 'WebGPU/Presets',
  component: Preset,
  argTypes: {
    preset: { control: 'select', options: Object.keys(presets) },
    simulate: { control: 'inline-radio', options: ['gpu', 'cpu'] },
  },
} satisfies Meta<Args>

export const OnTheGpu: StoryObj<Args> = { args: { preset: 'campfire', simulate: 'gpu', forceWebGL: false } }

/** What a browser with no WebGPU gets. */
export const OnTheFallback: StoryObj<Args> = { args: { preset: 'portal', simulate: 'cpu', forceWebGL: true } }
