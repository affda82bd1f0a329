import type { ParticleConfig } from '../config/schema.js'

/** A twinkling night sky, 40 units away on every side. */
export const stars = {
  rate: 400,
  prewarm: 12,
  lifetime: [6, 12],
  shape: { type: 'sphere', radius: 40, surface: true },
  speed: 0,
  size: [0.6, 2.2],
  color: ['#9bf', '#9bf', '#ccf', '#fc8'],
  intensity: 3,
  space: 'local',
  texture: { sprite: 'star' },
  flipbook: { columns: 4, rows: 4, mode: 'random' },
  sizeOverLife: [0, 1, 0.7, 1, 0.6, 1, 0.8, 1, 0],
} satisfies ParticleConfig
