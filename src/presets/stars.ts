import type { ParticleConfig } from '../features/config.js'
import { star } from '../sprites/index.js'
import { definePreset } from './define.js'

/** A twinkling night sky, 40 units away on every side. */
export const stars = definePreset('stars', [star], {
  rate: 500,
  prewarm: 12,
  lifetime: [6, 12],
  shape: { type: 'sphere', radius: 40, surface: true },
  speed: 0,
  size: [1, 3.6],
  color: ['#69f', '#69f', '#99f', '#fa5'],
  intensity: 4,
  space: 'local',
  texture: { sprite: 'star' },
  sizeOverLife: [0, 1, 0.7, 1, 0.6, 1, 0.8, 1, 0],
} satisfies ParticleConfig)
