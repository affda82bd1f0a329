import type { ParticleConfig } from '../features/config.js'
import { turbulence } from '../features/index.js'
import { bubble } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Soap bubbles that wobble upward and pop. */
export const bubbles = definePreset('bubbles', [bubble, turbulence], {
  rate: 8,
  prewarm: 5,
  lifetime: [2.5, 5],
  shape: { type: 'cone', angle: 1, radius: 0.2 },
  speed: [0.7, 2.2],
  size: [0.12, 0.65],
  angle: [-0.3, 0.3],
  intensity: 1.2,
  forces: [
    { type: 'wind', velocity: [0, 0.6, 0], coefficient: 0.7 },
    { type: 'turbulence', strength: 0.5 },
  ],
  texture: { sprite: 'bubble' },
  sizeOverLife: [
    [0, 0],
    [0.15, 1],
    [0.98, 1],
    [1, 1.3],
  ],
  opacityOverLife: [
    [0.98, 1],
    [1, 0],
  ],
} satisfies ParticleConfig)
