import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter, type EmitterProps, type ParticleConfig } from 'r3f-particle-kit'
import { useMemo, type ReactNode } from 'react'
import { Shape } from 'three'
import { Scene } from '../support/scene.js'
import { slider } from './controls.js'
import { paintBurn, paintCard, paintCurtain, paintRipple, paintStreaks } from './paintings.js'

export default { title: 'Look/Picture' } satisfies Meta

const lap = { duration: 4, loop: true, prewarm: 1 }
const overLife = [
  [0, 1],
  [0.1, 0],
  [0.25, 0],
  [0.9, 1],
] as const

/** One particle, and the specks that leave it while it dissolves. */
function Card({ x, specks, ...props }: EmitterProps & { x: number; specks: EmitterProps }): ReactNode {
  return (
    <group position={[x, 1, 0]}>
      <Emitter
        {...lap}
        bursts={[{ count: 1 }]}
        lifetime={4}
        speed={0}
        size={1.6}
        angle={-x / 25}
        {...props}
      />
      <Emitter
        {...lap}
        rate={160}
        overDuration={{
          rate: [
            [0.27, 0],
            [0.5, 1],
            [0.85, 0],
          ],
        }}
        shape={{ type: 'box', size: [1.4, 1.6, 0.2] }}
        velocity={[[-0.1, 0.1], [0.2, 0.9], 0]}
        forces={[{ type: 'turbulence', strength: 1.5 }]}
        lifetime={[0.5, 1.4]}
        size={[0.025, 0.07]}
        texture={{ sprite: 'glow' }}
        blending="additive"
        intensity={2}
        opacityOverLife={[0, 1, 1, 0]}
        {...specks}
      />
    </group>
  )
}

function Cards({ edge }: { edge: number }): ReactNode {
  const [[frost, ember, mist], burn, ripple] = useMemo(() => {
    const faces = [
      paintCard(6, [0.1, 0.2, 0.42]),
      paintCard(8, [0.5, 0.1, 0.12]),
      paintCard(5, [0.27, 0.13, 0.42]),
    ]
    return [faces, paintBurn(), paintRipple()] as const
  }, [])
  const charring = [
    [0, [4, 2.6, 0.9]],
    [0.14, [2.5, 0.45, 0.02]],
    [0.35, '#4a0d02'],
    [0.55, '#0d0605'],
    [1, '#3a130e'],
  ] as const
  return (
    <Scene flat eye={[0, 1, 4.6]} background="#0b0a10">
      <Card
        x={-2}
        texture={frost}
        dissolve={{ overLife, edge, edgeColor: ['#fff', '#4fd8ff', '#17408a'], uv: { repeat: [0.8, 1.2] } }}
        specks={{ color: { between: ['#2a8cff', '#b0f4ff'] } }}
      />
      <Card
        x={0}
        texture={ember}
        dissolve={{ overLife, edge, edgeColor: charring, texture: burn }}
        specks={{ color: { between: ['#ff3c00', '#ffc060'] }, stretch: 0.06 }}
      />
      <Card
        x={2}
        texture={mist}
        dissolve={{ overLife, edge: 2 * edge, texture: ripple }}
        specks={{ color: { between: ['#a040ff', '#ffd890'] } }}
      />
    </Scene>
  )
}

/** `dissolve` with the built-in noise, with a picture and a charred edge, and with an edge that only fades. */
export const BurningCards: StoryObj<{ edge: number }> = {
  args: { edge: 0.12 },
  argTypes: { edge: slider(0.5, 0.01) },
  render: (args) => <Cards {...args} />,
}

function Ridge({ z, height, color }: { z: number; height: number; color: string }): ReactNode {
  const outline = useMemo(() => {
    const shape = new Shape().moveTo(-30, -9)
    for (let x = -30; x <= 30; x += 0.1) {
      const peaks = [0.33, 0.81, 2.1, 5.3].reduce(
        (sum, scale) => sum + (0.5 - Math.abs(Math.sin(x * scale + z))) / scale,
        0,
      )
      shape.lineTo(x, height + 0.3 * peaks)
    }
    return shape.lineTo(30, -9)
  }, [z, height])
  return (
    <mesh position-z={z}>
      <shapeGeometry args={[outline]} />
      <meshBasicMaterial color={color} />
    </mesh>
  )
}

function NorthernLights({ scroll }: { scroll: number }): ReactNode {
  const [streaks, curtain] = useMemo(() => [paintStreaks(), paintCurtain()], [])
  return (
    <Scene flat eye={[0, 0, 8]} target={[0, 2, 0]} background="#050b1c" orbit={false}>
      <Emitter
        position={[0, 6, -10]}
        count={500}
        shape={{ type: 'box', size: [34, 18, 0] }}
        size={[0.02, 0.07]}
        opacity={[0.2, 1]}
      />
      <Emitter
        position={[0, 4.6, -5]}
        count={7}
        seed={5}
        shape={{ type: 'box', size: [10, 2.6, 1] }}
        lifetime={[8, 14]}
        size={[10, 16]}
        aspect={2.2}
        angle={[-0.14, 0.14]}
        color={{ between: ['#fff', '#80e0ff'] }}
        opacityOverLife={[0, 1, 1, 0]}
        intensity={1.8}
        blending="screen"
        alphaFrom="brightness"
        flip={[0.5, 0]}
        texture={streaks}
        uv={{ repeat: [1.3, 1], scroll: [scroll, 0], wrap: 'repeat' }}
        mask={{ texture: curtain }}
      />
      <Ridge z={-3} height={0.1} color="#0d1f33" />
      <Ridge z={-1} height={-0.8} color="#04080f" />
    </Scene>
  )
}

/** Seven quads: streaks painted on black scroll under a `mask` that stays still, and half are flipped. */
export const Aurora: StoryObj<{ scroll: number }> = {
  args: { scroll: 0.03 },
  argTypes: { scroll: slider(0.3, 0.01) },
  render: (args) => <NorthernLights {...args} />,
}

const MODES = [
  'normal',
  'additive',
  'screen',
  'multiply',
  'subtractive',
  'cutout',
] satisfies ParticleConfig['blending'][]

/** From the left: `normal`, `additive`, `screen`, `multiply`, `subtractive` and `cutout`, over light and dark. */
export const Blending: StoryObj = {
  render: () => (
    <Scene flat eye={[0, 1, 6]} background="#e9e4da" orbit={false}>
      <mesh position={[0, -4, -1]}>
        <planeGeometry args={[40, 10]} />
        <meshBasicMaterial color="#2a3040" />
      </mesh>
      {MODES.map((blending, i) => (
        <Emitter
          key={blending}
          blending={blending}
          position={[1.2 * i - 3, -1.2, 0]}
          seed={2}
          rate={7}
          prewarm={5}
          lifetime={5}
          velocity={[[-0.05, 0.05], [0.7, 1], 0]}
          shape={{ type: 'box', size: [0.45, 0, 0.2] }}
          size={[0.3, 0.62]}
          sizeOverLife={[0, 1, 1, 1, 1, 0]}
          color={['#ff4f6d', '#ffc233', '#22b8e6']}
          opacity={0.8}
          softness={0.05}
        />
      ))}
    </Scene>
  ),
}
