import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter } from 'r3f-particle-kit'
import { SnowCover, type SnowCoverRef } from 'r3f-particle-kit/weather'
import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { NURBSSurface } from 'three/addons/curves/NURBSSurface.js'
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js'
import { Vector4, type BufferGeometry } from 'three'
import { Scene } from '../support/scene.js'

interface Args {
  controlHeights: number[][]
  samples: number
  rate: number
  wind: number
  melt: number
}

const side = 10
const wall = { position: [1, 0.6, 0], size: [0.3, 2, 4] } as const

/** With no inner knots and equal weights, a cubic NURBS surface is a bicubic Bézier patch. */
function bezierGround(heights: number[][], samples: number): BufferGeometry {
  const knots = [0, 0, 0, 0, 1, 1, 1, 1]
  const points = [0, 1, 2, 3].map((i) =>
    [0, 1, 2, 3].map((j) => new Vector4(side * (i / 3 - 0.5), heights[j]?.[i] ?? 0, side * (j / 3 - 0.5), 1)),
  )
  const surface = new NURBSSurface(3, 3, knots, knots, points)
  return new ParametricGeometry((u, v, point) => surface.getPoint(u, v, point), samples, samples)
}

function Snowfall({ controlHeights, samples, rate, wind, melt }: Args): ReactNode {
  const cover = useRef<SnowCoverRef>(null)
  const ground = useMemo(() => bezierGround(controlHeights, samples), [controlHeights, samples])
  useEffect(() => () => ground.dispose(), [ground])
  return (
    <>
      <hemisphereLight args={['#9db8ee', '#30343c', 1.4]} />
      <directionalLight
        position={[-7, 4, -2]}
        intensity={3.4}
        color="#fff1dd"
        castShadow
        shadow-normalBias={0.05}
      >
        <orthographicCamera attach="shadow-camera" args={[-7, 7, 7, -7, 0.1, 20]} />
      </directionalLight>
      <mesh position={wall.position} castShadow>
        <boxGeometry args={wall.size} />
        <meshStandardMaterial color="#7a5a44" />
      </mesh>
      <SnowCover
        ref={cover}
        size={[side, side]}
        resolution={96}
        geometry={ground}
        flakeVolume={0.0006}
        coverDepth={0.04}
        groundColor="#6a6a4a"
        melt={melt}
        onPointerMove={({ point }) => cover.current?.stamp(point.x, point.z, 0.25)}
        onDoubleClick={() => cover.current?.clear()}
      >
        <Emitter
          position={[-1.9 * wind, 5, 0]}
          shape={{ type: 'box', size: [side, 0.1, side + 1] }}
          rate={rate}
          lifetime={6}
          prewarm={4}
          size={[0.03, 0.08]}
          mass={[0.8, 1.3]}
          velocity={[wind, [-2.2, -1.4], 0]}
          opacityOverLife={[
            [0, 0],
            [0.1, 1],
            [0.6, 1],
            [0.8, 0],
          ]}
          forces={[
            { type: 'gravity', acceleration: [0, -4, 0] },
            { type: 'wind', velocity: [wind, 0, 0], coefficient: 2, gust: 0.4 },
            { type: 'jitter', strength: 0.6 },
          ]}
          colliders={[{ type: 'box', ...wall, restitution: 0.25 }]}
          seed={1}
        />
      </SnowCover>
    </>
  )
}

export default {
  title: 'Weather/Snow',
  args: {
    controlHeights: [
      [1.2, 3.4, -0.6, 2],
      [0.2, -1.2, 0.6, 0.4],
      [0.6, 1.6, -2.4, 1.2],
      [-0.6, 1.6, -1.4, 0.4],
    ],
    samples: 32,
    rate: 1100,
    wind: 2.5,
    melt: 0,
  },
  argTypes: {
    samples: { control: { type: 'range', min: 2, max: 64 } },
    rate: { control: { type: 'range', min: 0, max: 5000, step: 100 } },
    wind: { control: { type: 'range', min: -4, max: 4, step: 0.1 } },
    melt: { control: { type: 'range', min: 0, max: 0.1, step: 0.002 } },
  },
} satisfies Meta<Args>

/** The wind banks a drift against the wall and leaves its lee bare. Point to tread the snow; double-click to clear it. */
export const BezierGround: StoryObj<Args> = {
  render: (args) => (
    <Scene eye={[-3, 5, 12]} target={[0, -0.1, 0]} background="#27324a" shadows="percentage">
      <Snowfall {...args} />
    </Scene>
  ),
}
