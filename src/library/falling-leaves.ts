import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour } from './parts.js'
import { leaf } from './sprites/leaf.js'

const leaves = {
  prewarm: 7,
  lifetime: 6.5,
  shape: { type: 'box', size: [9, 0.4, 6], position: [-1.2, 5, 0] },
  velocity: [
    [0.15, 0.6],
    [-0.95, -0.75],
    [-0.15, 0.15],
  ],
  size: [0.3, 0.46],
  color: ['#c4501b', '#d9822b', '#e0ac3a', '#a13420', '#94602a', '#b39a35'],
  noise: { strength: 0.5, speed: 0.55, axes: [1, 0.25, 1], independent: true },
  texture: leaf,
  flipbook: anyOfFour,
  facing: 'world',
  sizeOverLife: [
    [0, 0],
    [0.05, 1],
    [0.95, 1],
    [1, 0],
  ],
} satisfies LayerConfig

/** Autumn leaves that rock and tumble down from a height of 5 to the origin’s, over 9 × 6 units. */
export const fallingLeaves: EffectConfig = {
  version: 1,
  layers: [
    {
      ...leaves,
      name: 'rocking',
      rate: 11,
      orientation: [[0.6, 2.2], [-0.6, 0.6], anyAngle],
      angularVelocity: [
        [-2, 2],
        [1.5, 3],
        [-1, 1],
      ],
      spinOverLife: [1, -1, 1, -1, 1, -1, 1, -1],
    },
    {
      ...leaves,
      name: 'tumbling',
      rate: 7,
      orientation: [anyAngle, anyAngle, anyAngle],
      angularVelocity: [
        [1.5, 4],
        [-2, 2],
        [-1.5, 1.5],
      ],
    },
  ],
}
