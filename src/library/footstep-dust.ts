import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour } from './parts.js'
import { chip } from './sprites/chip.js'
import { cloud } from './sprites/cloud.js'

/** Each puff stands on its particle, so the ground does not cut it. */
const dust = {
  lifetime: [0.5, 0.9],
  angle: [-0.25, 0.25],
  spin: [-0.2, 0.2],
  color: '#ebcfa0',
  forces: [{ type: 'wind', velocity: [0, 0.04, 0], coefficient: 6 }],
  texture: cloud,
  flipbook: anyOfFour,
  flip: [0.5, 0],
  anchor: [0.5, 0.14],
  sizeOverLife: [
    [0, 0.3],
    [0.12, 0.65],
    [0.4, 0.9],
    [1, 1.1],
  ],
  opacityOverLife: [1, 0.7, 0.25, 0],
  intensity: 1.25,
} satisfies LayerConfig

/** A foot lands on dry ground: a low puff under 1 unit wide, and a little grit. `color` is the ground’s. */
export const footstepDust: EffectConfig = {
  version: 1,
  layers: [
    {
      ...dust,
      name: 'skirt',
      bursts: [{ count: 32 }],
      shape: { type: 'cone', angle: 1.53, radius: 0.09, thickness: 0, fan: true, order: 'even' },
      speed: [0.4, 2.3],
      size: [0.14, 0.28],
      opacity: [0.4, 0.7],
    },
    {
      ...dust,
      name: 'puff',
      bursts: [{ count: 6 }],
      lifetime: [0.7, 1.1],
      shape: { type: 'cone', angle: 1.1, radius: 0.1 },
      speed: [0.2, 1],
      size: [0.22, 0.36],
      opacity: 0.35,
    },
    {
      name: 'grit',
      keepColor: true,
      bursts: [{ count: 26 }],
      lifetime: [0.25, 0.45],
      shape: { type: 'cone', angle: 1.1, radius: 0.08 },
      speed: [1.2, 2.6],
      size: [0.012, 0.026],
      angle: anyAngle,
      spin: [-15, 15],
      color: ['#6b5a42', '#a08a68', '#d8c4a0'],
      forces: [{ type: 'gravity' }],
      texture: chip,
      flipbook: anyOfFour,
      sizeOverLife: [1, 1, 1, 0],
    },
  ],
}
