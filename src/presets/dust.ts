import type { ParticleConfig } from '../features/config.js'
import { depthFade } from '../features/index.js'
import { mote } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Motes that hang in the air and glint as they turn, in a box 12 units wide. */
export const dust = definePreset('dust', [mote, depthFade], {
  rate: 320,
  prewarm: 8,
  lifetime: [4, 8],
  shape: { type: 'box', size: [12, 8, 10] },
  velocity: [
    [-0.05, 0.15],
    [-0.08, 0.05],
    [-0.05, 0.05],
  ],
  size: [0.07, 0.24],
  angle: [0, 6.3],
  spin: [-0.6, 0.6],
  color: '#bf9660',
  intensity: 1.15,
  nearFade: 2,
  texture: { sprite: 'mote' },
  opacityOverLife: [0, 0.7, 1, 0.5, 0.9, 0],
} satisfies ParticleConfig)
