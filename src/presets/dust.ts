import type { ParticleConfig } from '../config/schema.js'

/** Motes that hang in the air and glint as they turn, in a box 12 units wide. */
export const dust = {
  rate: 250,
  prewarm: 8,
  lifetime: [4, 8],
  shape: { type: 'box', size: [12, 8, 10] },
  velocity: [
    [-0.05, 0.15],
    [-0.08, 0.05],
    [-0.05, 0.05],
  ],
  size: [0.02, 0.08],
  opacity: [0.3, 0.9],
  color: '#cba878',
  texture: { sprite: 'glow' },
  opacityOverLife: [0, 0.6, 1, 0.4, 0.8, 0],
} satisfies ParticleConfig
