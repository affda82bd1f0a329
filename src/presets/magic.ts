import type { ParticleConfig } from '../config/schema.js'

/** Twinkling stars that spiral upward. */
export const magic = {
  rate: 160,
  prewarm: 2,
  lifetime: [1.2, 2.6],
  shape: { type: 'sphere', radius: 0.25 },
  speed: [0, 0.5],
  size: [0.25, 0.7],
  color: ['#a4f', '#a4f', '#f4c', '#2af', '#fa3'],
  intensity: 6,
  space: 'local',
  forces: [
    { type: 'wind', velocity: [0, 1.2, 0], coefficient: 1.5 },
    { type: 'vortex', strength: 3, pull: 4 },
  ],
  texture: { sprite: 'star' },
  flipbook: { columns: 4, rows: 4, mode: 'random' },
  sizeOverLife: [0, 1, 0.5, 1, 0.4, 0.9, 0.3, 0],
} satisfies ParticleConfig
