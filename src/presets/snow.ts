import type { ParticleConfig } from '../features/config.js'
import { depthFade, noise } from '../features/index.js'
import { flurry } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Snow that eddies down through a box 16 units wide, centred on the emitter. */
export const snow = definePreset('snow', [flurry, depthFade, noise], {
  rate: 900,
  prewarm: 6,
  lifetime: 6,
  shape: { type: 'box', size: [16, 12, 10] },
  velocity: [
    [0, 0.5],
    [-1.1, -0.6],
    [-0.2, 0.2],
  ],
  noise: { strength: 0.45, scale: 2, speed: 0.3, octaves: 2, axes: [1, 0.3, 1] },
  size: [0.07, 0.22],
  angle: [-0.6, 0.6],
  spin: [-0.2, 0.2],
  intensity: 2.2,
  nearFade: 2,
  texture: { sprite: 'flurry' },
  opacityOverLife: [0, 1, 1, 1, 1, 1, 1, 1, 0],
} satisfies ParticleConfig)
