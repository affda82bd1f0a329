import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour } from './parts.js'
import { cloud } from './sprites/cloud.js'
import { mist } from './sprites/mist.js'

const fog = {
  prewarm: 10,
  lifetime: [7, 10],
  speed: 0.001,
  velocity: [[0.05, 0.25], 0, [-0.06, 0.06]],
  color: '#dfe8f5',
  flipbook: anyOfFour,
  depthFade: 0.35,
  nearFade: 2,
  sizeOverLife: [0.8, 1.15],
  opacityOverLife: [0, 0.8, 1, 0.8, 0],
  intensity: 1.2,
} satisfies LayerConfig

/** Knee-high fog that creeps over 12 × 12 units of ground, and fades where it meets what stands in it. */
export const groundFog: EffectConfig = {
  version: 1,
  layers: [
    {
      ...fog,
      name: 'sheet',
      rate: 3,
      shape: { type: 'box', size: [9, 0.2, 9], position: [0, 0.2, 0] },
      size: [4, 6.5],
      opacity: 0.24,
      angle: anyAngle,
      spin: [-0.06, 0.06],
      texture: cloud,
      facing: 'direction',
    },
    {
      ...fog,
      name: 'banks',
      rate: 7,
      shape: { type: 'disc', radius: 5.5, position: [0, 0.08, 0] },
      size: [3, 5],
      sizeAxes: [1, [0.6, 1.15], 1],
      opacity: 0.33,
      texture: mist,
      flip: [0.5, 0],
      anchor: [0.5, 0.05],
    },
  ],
}
