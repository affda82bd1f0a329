import type { ParticleConfig } from '../features/config.js'
import { noise, orbit } from '../features/index.js'
import { star } from '../sprites/index.js'
import { definePreset } from './define.js'

/** A stream of stardust that winds upward in a widening spiral, and scatters into twinkling stars. */
export const magic = definePreset('magic', [star, noise, orbit], {
  rate: 480,
  lifetime: [1.4, 2.8],
  shape: { type: 'sphere', radius: 0.04, position: [0.1, 0, 0] },
  speed: [0, 0.04],
  velocity: [0.44, 1.1, 0],
  orbit: { speed: [7.9, 8.1] },
  noise: { strength: 0.5, speed: 0.5, independent: true, overLife: [0.04, 0.2, 0.45, 1] },
  size: [0.12, 0.68],
  color: ['#73f', '#73f', '#c3f', '#29f', '#29f', '#a5f', '#f92'],
  intensity: 6,
  texture: { sprite: 'star' },
  sizeOverLife: {
    between: [
      [0.3, 0.7, 0.4, 1.2, 0.3, 1.2, 0.3, 1, 0],
      [0.3, 0.5, 1, 0.3, 1.2, 0.3, 1.2, 0.3, 0],
    ],
  },
} satisfies ParticleConfig)
