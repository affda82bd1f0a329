import type { ParticleConfig } from '../config/schema.js'

/** Slanting rain in a box 16 units wide, centred on the emitter. */
export const rain = {
  rate: 4000,
  prewarm: 1,
  lifetime: 0.5,
  shape: { type: 'box', size: [16, 14, 10] },
  velocity: [[1.2, 1.8], [-14, -10], 0],
  size: [0.01, 0.025],
  opacity: [0.3, 0.8],
  color: '#8aa4c4',
  softness: 1,
  stretch: 0.045,
  opacityOverLife: [0, 1, 1, 1, 0],
} satisfies ParticleConfig
