import type { ParticleConfig } from '../features/config.js'
import { puff } from '../sprites/index.js'
import { definePreset } from './define.js'

/** A column of billowing smoke, about 4 units tall. */
export const smoke = definePreset('smoke', [puff], {
  rate: 9,
  prewarm: 5,
  lifetime: [3.5, 5],
  shape: { type: 'cone', angle: 0.3, radius: 0.1 },
  speed: [0.8, 1.3],
  size: [1.3, 2.7],
  angle: [-0.6, 0.6],
  spin: [-0.35, 0.35],
  color: '#aaacb2',
  forces: [{ type: 'drag', coefficient: 0.15 }],
  texture: { sprite: 'puff' },
  sizeOverLife: [0.17, 0.55, 0.8, 1],
  opacityOverLife: [
    [0, 0],
    [0.06, 0.85],
    [0.4, 0.7],
    [0.7, 0.25],
    [1, 0],
  ],
} satisfies ParticleConfig)
