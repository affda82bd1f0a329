import type { ParticleConfig } from '../config/schema.js'

/**
 * Flames about 2 units tall. They have no forces, which would not scale with a parent.
 * Brightness stands for heat: tone mapping takes any `color` from a pale core to deep tips, with no additive blending.
 */
export const fire = {
  rate: 28,
  prewarm: 1,
  lifetime: [0.6, 1],
  shape: { type: 'cone', angle: 0.05, radius: 0.26 },
  speed: [0.4, 2],
  size: [0.6, 1.2],
  angle: [-0.2, 0.2],
  spin: [-0.3, 0.3],
  color: '#ff7000',
  intensity: 5.5,
  texture: { sprite: 'flame' },
  flipbook: { columns: 4, rows: 4, blend: true },
  // For when the texture is swapped for the disc.
  softness: 1,
  anchor: [0.5, 0.12],
  sizeOverLife: [
    [0, 0.25],
    [0.12, 0.7],
    [0.4, 1],
    [1, 0.8],
  ],
  opacityOverLife: [
    [0, 0],
    [0.05, 1],
    [0.75, 1],
    [1, 0],
  ],
  colorOverLife: [
    [0, [0.7, 0.6, 1]],
    [0.14, [2.1, 3.3, 2]],
    [0.4, [0.95, 1.1, 0.8]],
    [0.65, [0.46, 0.44, 0.4]],
    [1, [0.17, 0.12, 0.1]],
  ],
} satisfies ParticleConfig
