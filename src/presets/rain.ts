import type { ParticleConfig } from '../features/config.js'
import { depthFade } from '../features/index.js'
import { definePreset } from './define.js'

/** Slanting rain in a box 16 units wide, centred on the emitter. */
export const rain = definePreset('rain', [depthFade], {
  rate: 9000,
  prewarm: 1,
  lifetime: 0.4,
  shape: { type: 'box', size: [16, 14, 10] },
  velocity: [[1.7, 2.1], [-14, -10], 0],
  size: [0.012, 0.03],
  opacity: [0.45, 0.9],
  // The pale drops show against the ground and the night, and the dark ones against a bright sky.
  color: ['#dfeaff', '#b4c8e6', '#40587c', '#364a6a'],
  intensity: 1.3,
  softness: 0.7,
  stretch: 0.05,
  nearFade: 2,
  opacityOverLife: [0, 1, 1, 1, 0],
} satisfies ParticleConfig)
