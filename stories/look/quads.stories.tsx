import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter, paintSprite, type ParticleConfig } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'
import { radio, slider } from './controls.js'

export default { title: 'Look/Quads' } satisfies Meta

type Story = StoryObj<ParticleConfig>

const arrow = paintSprite(
  (u, v) => [1, 1, 1, 16 * Math.min(0.95 + v, v > 0.2 ? 1.1 * (1 - v) - Math.abs(u) : 0.3 - Math.abs(u))],
  [32, 64],
)
const ring = paintSprite((u, v) => [1, 1, 1, 1.5 - 12 * Math.abs(Math.hypot(u, v) - 0.85)], 128)

/** The arrow is twice as tall as it is wide, and so are its quads. */
export const Facing: Story = {
  args: { facing: 'velocity', anchor: [0.5, 0.5], aspect: 0.5 },
  argTypes: { facing: radio('camera', 'velocity', 'upright', 'flat'), aspect: slider(3, 0.05, 0.1) },
  render: (args) => (
    <Scene eye={[0, 3.5, 6]}>
      <gridHelper args={[10, 10, '#3a4252', '#232936']} />
      <Emitter
        rate={30}
        prewarm={2}
        shape={{ type: 'cone', angle: 0.5 }}
        speed={[4, 5]}
        forces={[{ type: 'gravity', acceleration: [0, -4.5, 0] }]}
        color={['#ffb454', '#59c2ff', '#f07178']}
        texture={arrow}
        opacityOverLife={[1, 1, 1, 1, 0]}
        {...args}
      />
    </Scene>
  ),
}

/** Streaks that end on their particle, and flat rings where they land. */
export const Stretch: Story = {
  args: { stretch: 0.05, anchor: [0.5, 1] },
  argTypes: { stretch: slider(0.3, 0.005) },
  render: (args) => (
    <Scene eye={[0, 1.8, 5]}>
      <Emitter
        position={[0, 5, 0]}
        rate={900}
        prewarm={1}
        lifetime={0.55}
        shape={{ type: 'box', size: [10, 0, 7] }}
        velocity={[1, -9, 0]}
        size={0.018}
        opacity={[0.3, 0.8]}
        color="#b5cdf0"
        {...args}
      />
      <Emitter
        count={120}
        lifetime={[0.6, 1]}
        shape={{ type: 'box', size: [10, 0, 7] }}
        facing="flat"
        texture={ring}
        size={[0.3, 0.6]}
        color="#b5cdf0"
        sizeOverLife={[0, 0.7, 1]}
        opacityOverLife={[1, 0.7, 0]}
      />
    </Scene>
  ),
}

/** The three modes over a dark half and a light half. */
export const Blending: Story = {
  args: { softness: 0.3, opacity: 0.7, intensity: 1 },
  argTypes: { softness: slider(1, 0.01), opacity: slider(1, 0.01), intensity: slider(4, 0.05) },
  render: (args) => (
    <Scene eye={[0, 0, 6]} target={[0, 0, 0]} flat>
      <mesh position={[0, -10, -2]}>
        <planeGeometry args={[60, 20]} />
        <meshBasicMaterial color="#a09d96" />
      </mesh>
      {(['normal', 'additive', 'multiply'] as const).map((blending, i) => (
        <Emitter
          key={blending}
          position-x={2.4 * (i - 1)}
          blending={blending}
          seed={1}
          count={40}
          lifetime={4}
          speed={0.1}
          shape={{ type: 'box', size: [1.2, 3, 0] }}
          size={[0.4, 0.7]}
          sizeOverLife={[0, 1, 1, 1, 0]}
          color={['#ff5a3c', '#2fbf71', '#3c7dff']}
          {...args}
        />
      ))}
    </Scene>
  ),
}

/** Orbit round the ball: without the sort, far particles are drawn over near ones. */
export const Sort: Story = {
  args: { sort: 'depth' },
  argTypes: { sort: radio('depth', 'age', 'none') },
  render: (args) => (
    <Scene>
      <fog attach="fog" args={['#0d0f14', 3.5, 6.2]} />
      <Emitter
        position-y={1}
        count={700}
        shape={{ type: 'sphere', radius: 1.4, surface: true }}
        size={0.25}
        softness={0.1}
        color={['#ffb454', '#59c2ff', '#f07178', '#aad94c']}
        {...args}
      />
    </Scene>
  ),
}
