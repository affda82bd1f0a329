import type { ParticleConfig } from '../features/config.js'
import { turbulence } from '../features/index.js'
import { firefly } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Fireflies that wander and blink, in a box 7 units wide. */
export const fireflies = definePreset('fireflies', [firefly, turbulence], {
  rate: 18,
  prewarm: 6,
  lifetime: [4, 7],
  shape: { type: 'box', size: [7, 3.5, 3] },
  velocity: [
    [-0.5, 0.5],
    [-0.2, 0.3],
    [-0.5, 0.5],
  ],
  size: [0.3, 0.5],
  color: ['#ae1', '#dd1'],
  intensity: 6,
  forces: [
    { type: 'drag', coefficient: 0.6 },
    { type: 'turbulence', strength: 0.5, speed: 0.2 },
  ],
  texture: { sprite: 'firefly' },
  facing: 'velocity',
  opacityOverLife: [0, 1, 1, 0.15, 1, 1, 0.15, 1, 1, 0],
} satisfies ParticleConfig)
