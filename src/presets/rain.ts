import type { ParticleConfig } from '../features/config.js'
import { depthFade } from '../features/index.js'
import { definePreset } from './define.js'

/** Slanting rain in a box 16 units wide, centred on the emitter. */
export const rain = definePreset('rain', [depthFade], {
  rate: 6000,
  prewarm: 1,
  lifetime: 0.4,
  shape: { type: 'box', size: [16, 14, 10] },
  velocity: [[1.6, 2.2], [-14, -10], 0],
  size: [0.012, 0.032],
  opacity: [0.4, 1],
  color: '#7f9cc4',
  softness: 1,
  stretch: 0.05,
  nearFade: 2,
  opacityOverLife: [0, 1, 1, 1, 0],
} satisfies ParticleConfig)
