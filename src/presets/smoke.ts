import type { ParticleConfig } from '../config/schema.js'

/** A column of billowing smoke, about 3.5 units tall. */
export const smoke = {
  rate: 14,
  prewarm: 5,
  lifetime: [3.5, 5],
  shape: { type: 'cone', angle: 0.2, radius: 0.1 },
  speed: [0.8, 1.2],
  size: [1.4, 2.2],
  angle: [-0.8, 0.8],
  spin: [-0.35, 0.35],
  color: '#b4b6bc',
  forces: [{ type: 'drag', coefficient: 0.15 }],
  texture: { sprite: 'puff' },
  flipbook: { columns: 2, rows: 2, mode: 'random' },
  sizeOverLife: [0.15, 0.5, 0.8, 1],
  opacityOverLife: [0, 0.9, 0.8, 0.6, 0.4, 0.15, 0],
} satisfies ParticleConfig
