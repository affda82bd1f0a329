import type { ParticleConfig } from '../features/config.js'
import { turbulence } from '../features/index.js'
import { star } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Twinkling stars that wind upward in a stream. */
export const magic = definePreset('magic', [star, turbulence], {
  rate: 170,
  lifetime: [1.2, 3],
  shape: { type: 'sphere', radius: 0.1 },
  speed: [0.3, 1.7],
  mass: [0.8, 1.3],
  size: [0.2, 0.8],
  color: ['#73f', '#73f', '#e3c', '#19f', '#f92'],
  intensity: 4,
  forces: [
    { type: 'wind', velocity: [0, 1.2, 0], coefficient: 3 },
    { type: 'turbulence', strength: 1.8, scale: 0.9 },
  ],
  texture: { sprite: 'star' },
  sizeOverLife: [0.3, 0.6, 0.4, 1, 0.4, 1, 0.4, 0.8, 0],
} satisfies ParticleConfig)
