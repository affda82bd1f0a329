import type { ParticleConfig } from '../features/config.js'
import { flame } from '../sprites/index.js'
import { definePreset } from './define.js'

/**
 * Flames about 2 units tall. They have no forces, which would not scale with a parent.
 * Brightness stands for heat: tone mapping takes any `color` from a pale core to deep tips, with no additive blending.
 */
export const fire = definePreset('fire', [flame], {
  rate: 32,
  prewarm: 1,
  lifetime: [0.6, 1],
  shape: { type: 'cone', angle: 0.05, radius: 0.26 },
  speed: [0.2, 2],
  size: [0.65, 1.15],
  angle: [-0.2, 0.2],
  spin: [-0.3, 0.3],
  color: '#ff7000',
  intensity: 5.5,
  texture: { sprite: 'flame' },
  // For when the texture is swapped for the disc.
  softness: 1,
  anchor: [0.5, 0.12],
  sizeOverLife: [
    [0, 0.38],
    [0.1, 0.68],
    [0.35, 1],
    [1, 0.78],
  ],
  opacityOverLife: [
    [0, 0],
    [0.04, 1],
    [0.75, 1],
    [1, 0],
  ],
  colorOverLife: [
    [0.03, [0.7, 0.7, 1]],
    [0.1, [2.3, 3.6, 2]],
    [0.25, [1.2, 1.45, 1]],
    [0.6, [0.52, 0.5, 0.4]],
    [1, [0.17, 0.12, 0.1]],
  ],
} satisfies ParticleConfig)
