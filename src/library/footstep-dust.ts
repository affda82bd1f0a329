import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, easeOut } from './parts.js'
import { chip } from './sprites/chip.js'
import { cloud } from './sprites/cloud.js'

/** Each puff stands on its particle, so the ground does not cut it. */
const dust = {
  lifetime: [0.5, 0.9],
  angle: [-0.4, 0.4],
  spin: [-0.4, 0.4],
  color: '#cdb48e',
  forces: [{ type: 'wind', velocity: [0, 0.08, 0], coefficient: 6 }],
  texture: cloud,
  flipbook: anyOfFour,
  flip: [0.5, 0],
  anchor: [0.5, 0.25],
  sizeOverLife: easeOut,
  opacityOverLife: [1, 0.8, 0.3, 0],
} satisfies LayerConfig

/** A foot lands on dry ground: a low puff under 1 unit wide, and a little grit. `color` is the ground’s. */
export const footstepDust: EffectConfig = {
  version: 1,
  layers: [
    {
      ...dust,
      name: 'skirt',
      bursts: [{ count: 12 }],
      shape: { type: 'cone', angle: 1.45, radius: 0.09, thickness: 0, fan: true, order: 'even' },
      speed: [1, 2.2],
      size: [0.22, 0.36],
      opacity: 0.6,
    },
    {
      ...dust,
      name: 'puff',
      bursts: [{ count: 5 }],
      lifetime: [0.7, 1.1],
      shape: { type: 'cone', angle: 0.8, radius: 0.08 },
      speed: [0.3, 1],
      size: [0.3, 0.48],
      opacity: 0.45,
    },
    {
      name: 'grit',
      keepColor: true,
      bursts: [{ count: 14 }],
      lifetime: [0.25, 0.45],
      shape: { type: 'cone', angle: 0.9, radius: 0.08 },
      speed: [1, 2.3],
      size: [0.012, 0.03],
      angle: anyAngle,
      spin: [-15, 15],
      color: ['#5c4d3a', '#8c785a'],
      forces: [{ type: 'gravity' }],
      texture: chip,
      flipbook: anyOfFour,
      sizeOverLife: [1, 1, 1, 0],
    },
  ],
}
