import { useFrame } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useMemo, useRef, type ReactNode } from 'react'
import { Emitter, ParticleField, pointsFromText } from 'r3f-particle-kit'
import { CanvasTexture, type Group, type Mesh } from 'three'
import { Scene } from '../support/scene.js'
import { createBalloon } from './balloon.js'

export default { title: 'Shapes' } satisfies Meta

/** Eight runes in a row: each is a stave with two twigs. */
function paintRunes(): CanvasTexture<OffscreenCanvas> {
  const pen = new OffscreenCanvas(512, 64).getContext('2d')!
  Object.assign(pen, {
    strokeStyle: 'white',
    lineWidth: 4,
    lineCap: 'round',
    shadowColor: 'white',
    shadowBlur: 8,
  })
  for (let rune = 0; rune < 8; rune++) {
    const x = 64 * rune + 32
    const [side, drop] = [rune & 1 ? -15 : 15, rune & 2 ? 14 : -10]
    pen.stroke(
      new Path2D(
        `M${x} 10v44M${x} 22l${side} ${drop}M${x} 36l${rune & 4 ? -side : side} ${rune % 3 ? -10 : 14}`,
      ),
    )
  }
  return new CanvasTexture(pen.canvas)
}

function Runes({ count, arc }: { count: number; arc: number }): ReactNode {
  const texture = useMemo(() => paintRunes(), [])
  const circle = useRef<Group>(null)
  useFrame((_, delta) => circle.current?.rotateY(0.3 * delta))
  const rim = { type: 'disc', thickness: 0, order: 'even', arc } as const
  return (
    <group ref={circle}>
      <Emitter
        count={count}
        shape={{ ...rim, radius: 1.7, position: [0, 0.45, 0] }}
        space="local"
        texture={texture}
        flipbook={{ columns: 8, mode: 'random' }}
        size={0.5}
        color="#7df0ff"
        blending="additive"
      />
      {[1.5, 1.9].map((radius) => (
        <Emitter
          key={radius}
          count={500}
          shape={{ ...rim, radius }}
          space="local"
          size={0.04}
          color="#3b8cff"
        />
      ))}
      <Emitter
        rate={260}
        prewarm={2}
        shape={{ type: 'disc', radius: 1.9, thickness: 0.2, arc }}
        speed={[0.1, 0.9]}
        size={[0.02, 0.05]}
        color={['#3b8cff', '#b48cff']}
        opacityOverLife={[0, 1, 0]}
        blending="additive"
      />
    </group>
  )
}

/** `order: 'even'` spaces a `count` round the `arc`, and keeps it so as either changes. */
export const RingOfRunes: StoryObj<typeof Runes> = {
  args: { count: 14, arc: 6.28 },
  argTypes: { arc: { control: { type: 'range', min: 0, max: 6.28, step: 0.01 } } },
  render: (args) => (
    <Scene eye={[0, 2.6, 4.6]} target={[0, 0.2, 0]}>
      <Runes {...args} />
    </Scene>
  ),
}

const sparks = { texture: { sprite: 'glow' }, blending: 'additive', opacityOverLife: [1, 1, 0] } as const

/** A Catherine wheel that sweeps round, a sprinkler that swings to and fro, and a ring of shots in each burst. */
export const Sweeps: StoryObj = {
  render: () => (
    <Scene eye={[0, 0, 7]} target={[0, 0, 0]}>
      <ParticleField {...sparks} rate={500} lifetime={1.3} size={[0.08, 0.16]} speed={[1, 1.15]}>
        <Emitter
          position-x={-3}
          shape={{
            type: 'disc',
            radius: 0,
            rotation: [Math.PI / 2, 0, 0],
            direction: 'outward',
            order: 'sweep',
            sweepRate: 2,
            randomDirection: 0.04,
          }}
          color={['#ff9f1c', '#ffd84d']}
        />
        <Emitter
          position-y={-1.4}
          shape={{
            type: 'disc',
            radius: 0,
            rotation: [Math.PI / 2, 1.07, 0],
            arc: 1,
            direction: 'outward',
            order: 'pingPong',
            sweepRate: 4,
          }}
          speed={[2.1, 2.2]}
          color="#38b6ff"
        />
        <Emitter
          position-x={3}
          rate={0}
          bursts={[{ count: 28, cycles: Infinity, interval: 0.25 }]}
          shape={{
            type: 'disc',
            radius: 0,
            rotation: [Math.PI / 2, 0, 0],
            direction: 'outward',
            order: 'even',
          }}
          speed={1.1}
          size={0.25}
          color="#ff4d8d"
        />
      </ParticleField>
    </Scene>
  ),
}

const heart = [0, -1.5, 0, 0.5, -0.9, 0, 1.5, 0.2, 0, 1.4, 1.1, 0, 0.6, 1.35, 0, 0, 0.7, 0]
const mirrored = heart.map((part, i) => (i % 3 ? part : -part))

/** A `curve` through a few points, which a sweep writes as a sparkler would. */
export const Path: StoryObj = {
  render: () => (
    <Scene eye={[0, 0, 5]} target={[0, 0, 0]}>
      <ParticleField
        {...sparks}
        rate={700}
        lifetime={[1, 2.6]}
        speed={[0, 0.12]}
        size={[0.04, 0.14]}
        colorOverLife={['#fff2c4', '#ff4d6d', '#a020c0']}
      >
        {[heart, mirrored].map((points, i) => (
          <Emitter
            key={i}
            shape={{ type: 'curve', points, order: 'sweep', sweepRate: 0.5, randomDirection: 0.7 }}
          />
        ))}
      </ParticleField>
    </Scene>
  ),
}

function Tether(): ReactNode {
  const from = useRef<Mesh>(null)
  const to = useRef<Mesh>(null)
  const time = useRef(0)
  useFrame((_, delta) => {
    const t = (time.current += delta)
    from.current?.position.set(-2.2, Math.sin(1.3 * t), 0)
    to.current?.position.set(2 + 0.6 * Math.sin(t), Math.cos(1.7 * t), 0)
  })
  return (
    <>
      {[from, to].map((ref, i) => (
        <mesh key={i} ref={ref}>
          <icosahedronGeometry args={[0.2]} />
          <meshNormalMaterial flatShading />
        </mesh>
      ))}
      <Emitter
        count={200}
        shape={{ type: 'line', from, to, order: 'even' }}
        texture={{ sprite: 'glow' }}
        blending="additive"
        size={0.16}
        color="#2ee6a6"
      />
      <Emitter
        {...sparks}
        rate={500}
        shape={{ type: 'line', from, to, randomDirection: 1 }}
        lifetime={[0.2, 0.7]}
        speed={0.2}
        size={0.07}
        color="#38b6ff"
      />
    </>
  )
}

/** A `line` whose ends follow two objects: its `count` goes with it, and its sparks are left behind. */
export const LineBetweenObjects: StoryObj = {
  render: () => (
    <Scene eye={[0, 0, 5]} target={[0, 0, 0]}>
      <Tether />
    </Scene>
  ),
}

function Cones(): ReactNode {
  const labels = useMemo(
    () =>
      ['angle', 'fan', 'thickness', 'length'].map((word) =>
        pointsFromText(word, { width: 0.14 * word.length, font: '28px sans-serif' }),
      ),
    [],
  )
  const options = [{}, { fan: true }, { fan: true, thickness: 0 }, { fan: true, length: 2 }]
  return options.map((own, i) => (
    <group key={i} position-x={2.2 * i - 3.3}>
      <Emitter
        {...sparks}
        rate={500}
        prewarm={1}
        shape={{ type: 'cone', radius: 0.3, angle: 0.35, ...own }}
        lifetime={1}
        speed={own.length ? 0.1 : 2}
        size={0.09}
        color="#ffb347"
      />
      <Emitter position-y={-0.4} count={labels[i].positions.length / 3} shape={labels[i]} size={0.016} />
    </group>
  ))
}

/** A plain cone; one that fans out from its axis; only its rim; and its whole volume. */
export const ConeOptions: StoryObj = {
  render: () => (
    <Scene eye={[0, 2.6, 7]} target={[0, 0.7, 0]}>
      <Cones />
    </Scene>
  ),
}

function Model(): ReactNode {
  const balloon = useMemo(() => createBalloon(), [])
  return (
    <>
      <primitive object={balloon} />
      <Emitter
        rate={4000}
        prewarm={2}
        shape={{ type: 'mesh', mesh: balloon, colors: true }}
        speed={[0, 0.15]}
        forces={[{ type: 'wind', velocity: [3, 0.5, 0] }]}
        lifetime={[0.5, 2]}
        size={[0.02, 0.06]}
        sizeOverLife={[1, 1, 0]}
      />
    </>
  )
}

/** A group of meshes sheds dust in the colours of its materials and its texture. */
export const ModelColors: StoryObj = {
  render: () => (
    <Scene eye={[1, 0.4, 5.6]} target={[1, 0, 0]} flat>
      <Model />
    </Scene>
  ),
}
