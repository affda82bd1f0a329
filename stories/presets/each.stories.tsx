import type { Meta, StoryObj } from '@storybook/react-vite'
import { Effect, Emitter, presets, type ParticleConfig } from 'r3f-particle-kit'
import type { ReactNode } from 'react'
import { same } from '../../src/values/same.js'
import { codeOf, liveSource } from '../support/code.js'
import { Scene } from '../support/scene.js'
import { backgrounds, framing, repeat, type Name } from './framing.js'
import { Logs } from './logs.js'

interface Args extends ParticleConfig {
  preset: Name
  background: keyof typeof backgrounds
  scale: number
}

type Story = StoryObj<Args>

function Preset({ preset, background, ...props }: Args): ReactNode {
  const [height, distance] = framing[preset]
  const layered = preset === 'campfire' || preset === 'explosion' || preset === 'fireworks'
  return (
    <Scene eye={[0, height, distance]} target={[0, height, 0]} background={backgrounds[background]}>
      {layered ? <Effect preset={preset} {...props} /> : <Emitter preset={preset} {...props} />}
      {preset === 'campfire' && <Logs />}
    </Scene>
  )
}

const slider = (max: number, step: number, min = 0) =>
  ({ control: { type: 'range', min, max, step } }) as const

export default {
  title: 'Presets/Each',
  component: Preset,
  parameters: liveSource(({ background, ...props }: Args) => {
    const usual: Record<string, unknown> = { scale: 1, timeScale: 1, paused: false, ...presets[props.preset] }
    const changed = Object.entries(props).filter(([key, value]) => !same(value, usual[key]))
    return codeOf('layers' in usual ? 'Effect' : 'Emitter', Object.fromEntries(changed))
  }),
  args: { background: 'dark', scale: 1, timeScale: 1, paused: false },
  argTypes: {
    preset: { table: { disable: true } },
    background: { control: 'inline-radio', options: Object.keys(backgrounds) },
    scale: slider(3, 0.05, 0.1),
    timeScale: slider(3, 0.05),
    color: { control: 'color' },
  },
} satisfies Meta<Args>

/** A story whose controls start at the preset's own values. */
function tunable(preset: Name): Story {
  const config = presets[preset] as ParticleConfig
  const { rate, count, color, intensity = 1, blending = 'normal', stretch = 0 } = config
  const { lifetime, size, speed, velocity, shape, forces = [] } = config
  const amount = count ? 'count' : 'rate'
  const values = {
    [amount]: count ?? rate,
    intensity,
    blending,
    lifetime,
    size,
    speed,
    velocity,
    stretch,
    shape,
    forces,
  }
  return {
    args: {
      preset,
      // A colour picker cannot show a palette.
      ...(typeof color === 'string' && { color }),
      ...Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)),
    },
    argTypes: {
      [amount]: slider(5 * Math.max(...[count ?? rate ?? 0].flat()), 1),
      intensity: slider(30, 0.1),
      stretch: slider(0.5, 0.005),
      blending: { control: 'inline-radio', options: ['normal', 'additive', 'multiply'] },
    },
  }
}

export const Fire = tunable('fire')
export const Sparks = tunable('sparks')
export const Fountain = tunable('fountain')

const classic = tunable('fountain')

/** The original setting: multiplied into a light background, with no depth test. */
export const ClassicFountain: Story = {
  ...classic,
  args: {
    ...classic.args,
    background: 'light',
    blending: 'multiply',
    depthTest: false,
    intensity: 1,
    stretch: 0,
    sizeOverLife: null,
    opacityOverLife: null,
    texture: { sprite: 'spark' },
  },
}

export const Campfire: Story = { args: { preset: 'campfire' } }
export const Explosion: Story = { args: { preset: 'explosion', ...repeat } }
export const Fireworks: Story = { args: { preset: 'fireworks' } }
export const Smoke = tunable('smoke')
export const Embers = tunable('embers')
export const Magic = tunable('magic')
export const Portal = tunable('portal')
export const Confetti = tunable('confetti')
export const Bubbles = tunable('bubbles')
export const Fireflies = tunable('fireflies')
export const Rain = tunable('rain')
export const Snow = tunable('snow')
export const Dust = tunable('dust')
export const Stars = tunable('stars')
