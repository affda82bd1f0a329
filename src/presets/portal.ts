import type { ParticleConfig } from '../features/config.js'
import { swirl } from '../sprites/index.js'
import { definePreset } from './define.js'

/** A whirlpool of light, 3 units across: a few large quads that turn at different speeds and fade into each other. */
export const portal = definePreset('portal', [swirl], {
  rate: 4,
  prewarm: 2,
  lifetime: 1.5,
  speed: 0,
  size: [3.9, 4.2],
  angle: [0, 6.3],
  spin: [1, 2.4],
  color: '#84f',
  intensity: 9,
  space: 'local',
  texture: { sprite: 'swirl' },
  sizeOverLife: [1, 0.97, 0.85],
  opacityOverLife: [0, 0.8, 1, 1, 0],
} satisfies ParticleConfig)
