import type { ParticleConfig } from '../features/config.js'
import { turbulence } from '../features/index.js'
import { paper } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Slips of paper that are shot upward and flutter down. */
export const confetti = definePreset('confetti', [paper, turbulence], {
  rate: 90,
  lifetime: [3.5, 5],
  shape: { type: 'cone', angle: 0.75 },
  speed: [6, 15],
  mass: [0.7, 1.3],
  size: [0.14, 0.22],
  angle: [0, 6.3],
  spin: [-5, 5],
  color: ['#f24', '#fb0', '#0c6', '#08f', '#a3f', '#f5a'],
  intensity: 1.4,
  forces: [
    { type: 'gravity', acceleration: [0, -3, 0] },
    { type: 'drag', coefficient: 3 },
    { type: 'turbulence', strength: 2, scale: 0.7 },
  ],
  texture: { sprite: 'paper' },
  sizeOverLife: [
    [0.9, 1],
    [1, 0],
  ],
} satisfies ParticleConfig)
