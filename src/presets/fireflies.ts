import type { ParticleConfig } from '../features/config.js'
import { turbulence } from '../features/index.js'
import { lantern } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Fireflies that wander and blink, in a box 7 units wide. */
export const fireflies = definePreset('fireflies', [lantern, turbulence], {
  rate: 30,
  prewarm: 7,
  lifetime: [4, 7],
  shape: { type: 'box', size: [7, 2.6, 4.5] },
  velocity: [
    [-0.5, 0.5],
    [-0.15, 0.25],
    [-0.5, 0.5],
  ],
  size: [0.25, 0.6],
  color: { between: ['#9e1', '#fc1'] },
  intensity: 8,
  forces: [
    { type: 'drag', coefficient: 0.8 },
    { type: 'turbulence', strength: 0.7, scale: 0.6, speed: 0.3 },
  ],
  texture: { sprite: 'lantern' },
  facing: 'velocity',
  opacityOverLife: [0, 1, 1, 0.8, 0.05, 1, 1, 0.8, 0.05, 1, 1, 0.8, 0],
} satisfies ParticleConfig)
