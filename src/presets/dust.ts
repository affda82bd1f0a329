import type { ParticleConfig } from '../features/config.js'
import { depthFade, noise } from '../features/index.js'
import { mote } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Motes that hang in the air, drift in its eddies and glint as they turn, in a box 12 units wide. */
export const dust = definePreset('dust', [mote, depthFade, noise], {
  rate: 580,
  prewarm: 8,
  lifetime: [4, 8],
  shape: { type: 'box', size: [12, 8, 10] },
  velocity: [
    [-0.05, 0.15],
    [-0.08, 0.05],
    [-0.05, 0.05],
  ],
  noise: { strength: 0.8, scale: 2.5, speed: 0.06 },
  size: [0.1, 0.29],
  angle: [0, 6.3],
  spin: [-0.6, 0.6],
  // Sunlit motes show against the dark, and shaded ones against the sky.
  color: ['#ffd494', '#e8b070', '#50381e', '#3c2a18'],
  intensity: 2.4,
  nearFade: 2,
  texture: { sprite: 'mote' },
  opacityOverLife: [0, 0.9, 1, 0.6, 1, 0],
} satisfies ParticleConfig)
