import type { ParticleConfig } from '../config/schema.js'

/** Soap bubbles that wobble upward and pop. */
export const bubbles = {
  rate: 10,
  prewarm: 5,
  lifetime: [2.5, 5],
  shape: { type: 'cone', angle: 0.7, radius: 0.2 },
  speed: [0.6, 1.6],
  size: [0.12, 0.65],
  angle: [-0.3, 0.3],
  intensity: 1.5,
  forces: [
    { type: 'wind', velocity: [0, 0.6, 0], coefficient: 0.7 },
    { type: 'turbulence', strength: 0.5 },
  ],
  texture: { sprite: 'bubble' },
  sizeOverLife: [
    [0, 0],
    [0.08, 1],
    [0.98, 1],
    [1, 1.3],
  ],
  opacityOverLife: [
    [0.98, 1],
    [1, 0],
  ],
} satisfies ParticleConfig
