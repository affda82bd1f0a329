import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, easeOut, onSurface, single, streaks } from './parts.js'
import { rays } from './rays.js'
import { chip } from './sprites/chip.js'
import { cloud } from './sprites/cloud.js'
import { halo } from './sprites/halo.js'
import { hole } from './sprites/hole.js'

const color = '#ff8526'

const dust = {
  keepColor: true,
  angle: anyAngle,
  spin: [-1, 1],
  color: '#ddd0ba',
  forces: [{ type: 'wind', velocity: [0, -0.05, 0], coefficient: 8 }],
  texture: cloud,
  flipbook: anyOfFour,
  sizeOverLife: easeOut,
  opacityOverLife: [1, 0.8, 0.35, 0],
} satisfies LayerConfig

/** A bullet hits stone whose normal is +y: a flash, sparks, chips, a jet of dust, and a hole that stays for 4 s. */
export const bulletImpact: EffectConfig = {
  version: 1,
  layers: [
    {
      ...single,
      ...onSurface,
      name: 'hole',
      keepColor: true,
      lifetime: 4,
      size: [0.32, 0.4],
      angle: anyAngle,
      texture: hole,
      opacityOverLife: [1, 1, 1, 1, 1, 0],
      blending: 'multiply',
    },
    {
      ...dust,
      name: 'dust',
      bursts: [{ count: 12 }],
      lifetime: [0.6, 1.2],
      shape: { type: 'cone', angle: 1.3 },
      speed: [1, 3],
      size: [0.35, 0.6],
      opacity: 0.35,
      anchor: [0.5, 0.25],
      angle: [-0.5, 0.5],
      spin: [-0.4, 0.4],
    },
    {
      ...dust,
      name: 'jet',
      bursts: [{ count: 20 }],
      lifetime: [0.4, 0.9],
      shape: { type: 'cone', angle: 0.3 },
      speed: [2, 8],
      size: [0.16, 0.32],
      opacity: 0.6,
      stretch: 0.16,
      anchor: [0.5, 0.45],
      opacityOverLife: [1, 0.55, 0.15, 0],
    },
    {
      name: 'chips',
      keepColor: true,
      bursts: [{ count: 22 }],
      lifetime: [0.4, 0.8],
      shape: { type: 'cone', angle: 0.95 },
      speed: [2, 5],
      size: [0.025, 0.075],
      angle: anyAngle,
      spin: [-20, 20],
      color: ['#4c463f', '#70685c', '#9a9080'],
      forces: [{ type: 'gravity' }],
      texture: chip,
      flipbook: anyOfFour,
      sizeOverLife: [1, 1, 1, 1, 0],
    },
    {
      ...streaks,
      name: 'sparks',
      bursts: [{ count: [18, 26] }],
      lifetime: [0.12, 0.45],
      shape: { type: 'cone', angle: 1.1 },
      speed: [3.5, 9],
      size: [0.028, 0.05],
      color,
      forces: [{ type: 'gravity' }, { type: 'drag', coefficient: 3 }],
    },
    { ...rays, name: 'flash', lifetime: [0.06, 0.1], size: [0.08, 0.16], color, intensity: 15, stretch: 1.2 },
    {
      ...single,
      ...onSurface,
      name: 'glow',
      lifetime: 0.14,
      size: 1.3,
      color,
      intensity: 2,
      texture: halo,
      blending: 'additive',
      opacityOverLife: [1, 0.5, 0],
    },
  ],
}
