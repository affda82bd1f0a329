import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, streaks, tongue } from './parts.js'
import { billow } from './sprites/billow.js'
import { cloud } from './sprites/cloud.js'
import { halo } from './sprites/halo.js'
import { plume } from './sprites/plume.js'

const color = '#ff6410'

const wake = {
  shape: { type: 'cone', angle: 0.1, radius: 0.12, rotation: [Math.PI, 0, 0] },
  angle: anyAngle,
  spin: [-2.5, 2.5],
  forces: [{ type: 'drag', coefficient: 0.8 }],
  flipbook: anyOfFour,
} satisfies LayerConfig

/** A burning ball 0.7 wide that flies toward +y. Its tail streams toward −y at rest, and is left behind as it moves. */
export const fireball: EffectConfig = {
  version: 1,
  layers: [
    {
      ...wake,
      name: 'smoke',
      keepColor: true,
      rate: 22,
      rateOverDistance: 3,
      lifetime: [0.7, 1.1],
      shape: { ...wake.shape, position: [0, -1.1, 0] },
      speed: [2, 3],
      size: [0.6, 1],
      opacity: 0.5,
      color: '#45403c',
      texture: cloud,
      sizeOverLife: [0.5, 0.9, 1.2],
      opacityOverLife: [0, 1, 0.5, 0],
    },
    {
      name: 'glow',
      rate: 12,
      lifetime: 0.3,
      speed: 0,
      size: [2.2, 2.8],
      opacity: 0.5,
      color,
      space: 'local',
      texture: halo,
      intensity: 1,
      blending: 'additive',
      opacityOverLife: [0, 1, 0],
    },
    {
      ...streaks,
      name: 'embers',
      rate: 70,
      rateOverDistance: 4,
      lifetime: [0.4, 0.9],
      shape: { ...wake.shape, angle: 0.45, radius: 0.3 },
      speed: [2.5, 6],
      size: [0.035, 0.07],
      color,
      forces: [{ type: 'drag', coefficient: 1.5 }],
      noise: { strength: 0.25, overLife: [0, 1] },
      stretch: 0.02,
    },
    {
      ...wake,
      name: 'tail',
      rate: 85,
      rateOverDistance: 8,
      lifetime: [0.4, 0.75],
      speed: [3.2, 4.6],
      size: [0.5, 0.8],
      color,
      intensity: 9,
      texture: billow,
      sizeOverLife: [1, 0.7, 0.3],
      opacityOverLife: [0.6, 1, 1, 0.6],
      colorOverLife: [
        [1, 1, 1],
        [0.55, 0.42, 0.4],
        [0.2, 0.09, 0.1],
      ],
      dissolve: { overLife: [0, 0.15, 0.8], edge: 0.6 },
      stretch: 0.1,
      angle: 0,
      flip: [0.5, 0.5],
    },
    {
      ...tongue,
      name: 'tongues',
      rate: 45,
      lifetime: [0.15, 0.25],
      shape: { ...wake.shape, angle: 0.12, radius: 0.18, position: [0, 0.33, 0] },
      speed: [1.2, 2],
      size: [0.5, 0.72],
      color,
      intensity: 9,
      space: 'local',
      texture: plume,
      stretch: 0.6,
      opacityOverLife: [0, 1, 0.7, 0],
    },
    {
      name: 'core',
      rate: 30,
      lifetime: 0.2,
      speed: 0,
      size: [0.85, 0.95],
      angle: anyAngle,
      spin: [-5, 5],
      color,
      intensity: 32,
      space: 'local',
      texture: billow,
      flipbook: anyOfFour,
      sizeOverLife: [0.8, 1],
      opacityOverLife: [0.6, 1, 0.8, 0],
      bursts: [{ count: 1 }],
    },
  ],
}
