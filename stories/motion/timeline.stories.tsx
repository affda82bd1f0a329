import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'

export default { title: 'Motion/Timeline' } satisfies Meta

const swell = [
  [0, 0.35],
  [0.2, 1],
  [0.75, 1],
  [1, 0.35],
] as const

const Ground = () => (
  <mesh rotation-x={-Math.PI / 2}>
    <circleGeometry args={[60, 32]} />
    <meshBasicMaterial color="#0c0d14" />
  </mesh>
)

/** `overDuration` swells a firework and changes its colour; `bySpeed` dims each spark as it slows. */
export const GroundFirework: StoryObj = {
  render: () => (
    <Scene eye={[0, 1.6, 7]} target={[0, 1.9, 0]} background="#05060c">
      <Ground />
      {[-2.2, 0, 2.2].map((x) => (
        <Emitter
          key={x}
          position-x={x}
          rotation-z={-x / 16}
          duration={6}
          loop
          prewarm={2.4 + x / 1.5}
          rate={520}
          shape={{ type: 'cone', angle: 0.15 }}
          speed={[5, 12 - Math.abs(x)]}
          lifetime={[0.9, 1.9]}
          size={[0.035, 0.08]}
          forces={[
            { type: 'gravity', acceleration: [0, -6, 0] },
            { type: 'drag', coefficient: 1.1 },
          ]}
          overDuration={{
            rate: swell,
            speed: swell,
            color: ['#ff5a10', '#ff8a20', '#ff2878', '#3878ff', '#ff5a10'],
          }}
          bySpeed={{
            range: [0, 7],
            size: [1.2, 0.7],
            color: [
              [0.5, 0.4, 0.4],
              [1, 1, 1],
              [2.5, 3, 3],
            ],
          }}
          opacityOverLife={{
            between: [
              [1, 1, 1, 0],
              [1, 1, 0.1, 1, 0],
            ],
          }}
          texture={{ sprite: 'glow' }}
          blending="additive"
          intensity={4}
          stretch={0.05}
        />
      ))}
    </Scene>
  ),
}

/** One config in every place: each draws its own `delay`, and each burst its `count` and its `probability`. */
export const Crackle: StoryObj = {
  render: () => (
    <Scene eye={[0, 1, 7]} background="#05060c">
      {Array.from({ length: 14 }, (_, i) => (
        <Emitter
          key={i}
          seed={i}
          position={[
            1.4 * Math.sqrt(i / 2) * Math.cos(2.4 * i),
            1 + 0.8 * Math.sqrt(i / 2) * Math.sin(2.4 * i),
            0,
          ]}
          prewarm={2}
          delay={[0, 1.2]}
          bursts={[{ count: [120, 420], probability: 0.7, cycles: Infinity, interval: 1.2 }]}
          shape={{ type: 'sphere', radius: 0.02 }}
          speed={[1.8, 4.2]}
          lifetime={[1.1, 1.9]}
          size={0.075}
          forces={[
            { type: 'gravity', acceleration: [0, -0.7, 0] },
            { type: 'drag', coefficient: 3 },
          ]}
          colorOverLife={{
            between: [
              ['#ffd090', '#ff8a20', '#ff3010'],
              ['#ffb060', '#ff3090', '#4050ff'],
            ],
          }}
          opacityOverLife={[1, 1, 1, 0]}
          texture={{ sprite: 'glow' }}
          blending="additive"
          intensity={5}
          stretch={0.2}
        />
      ))}
    </Scene>
  ),
}
