import type { ParticleConfig } from '../config/schema.js'

/** Fireflies that wander and blink, in a box 7 units wide. */
export const fireflies = {
  rate: 14,
  prewarm: 6,
  lifetime: [4, 7],
  shape: { type: 'box', size: [7, 3.5, 4] },
  velocity: [
    [-0.5, 0.5],
    [-0.2, 0.3],
    [-0.5, 0.5],
  ],
  size: [0.2, 0.35],
  color: ['#be2', '#ed2'],
  intensity: 4,
  forces: [
    { type: 'drag', coefficient: 0.5 },
    { type: 'jitter', strength: 0.5 },
  ],
  texture: { sprite: 'glow' },
  opacityOverLife: [0, 1, 1, 0.1, 0.1, 1, 0.2, 1, 1, 0],
} satisfies ParticleConfig
