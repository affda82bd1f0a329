import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter, paintSprite, type ParticleConfig } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'
import { radio, slider } from './controls.js'

type Args = NonNullable<ParticleConfig['flipbook']>

/** 4 × 4 frames: twelve of a flower opening, then four of its petals flying off. */
const flower = paintSprite((u, v) => {
  const [across, down] = [2 * (1 + u), 2 * (1 - v)]
  const frame = Math.floor(across) + 4 * Math.floor(down)
  const [x, y] = [2 * (across % 1) - 1, 2 * (down % 1) - 1]
  const radius = Math.hypot(x, y)
  const open = Math.min(frame, 11) / 11
  const fallen = Math.max(0, frame - 11) / 4
  const petal = Math.abs(Math.cos(3 * Math.atan2(y, x) + open)) ** 0.5
  const outer = (0.3 + 0.4 * open + 0.25 * fallen) * (1 - (0.1 + 0.35 * open) * (1 - petal))
  const alpha = 40 * Math.min(outer - radius, radius + 0.05 - 0.85 * fallen)
  return radius < 0.16 ? [1, 0.85, 0.3, alpha] : [1, 0.35 + 0.6 * radius, 0.55 + 0.45 * radius, alpha]
}, 512)

export default {
  title: 'Look/Flipbook',
  args: { mode: 'life', fps: 12, closing: 4, pingPong: false, randomStart: false, blend: true },
  argTypes: {
    mode: radio('life', 'rate', 'random'),
    fps: slider(60, 1),
    closing: slider(8, 1),
    repeats: slider(6, 1, 1),
  },
  render: (args) => (
    <Scene flat>
      <Emitter
        position-y={1}
        count={28}
        lifetime={[2, 3]}
        shape={{ type: 'box', size: [5.5, 3, 1] }}
        size={[0.5, 0.9]}
        angle={[0, 6]}
        texture={flower}
        flipbook={{ columns: 4, rows: 4, ...args }}
      />
    </Scene>
  ),
} satisfies Meta<Args>

export const OverLife: StoryObj<Args> = {}

export const PingPong: StoryObj<Args> = { args: { mode: 'rate', pingPong: true, randomStart: true } }

/** Only the sheet's third row. */
export const Rectangle: StoryObj<Args> = {
  args: { mode: 'random', closing: 0, rows: 1, rect: { x: 0, y: 0.5, width: 1, height: 0.25 } },
}
