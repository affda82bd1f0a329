import type { ParticleConfig } from '../features/config.js'
import { rift } from '../sprites/index.js'
import { definePreset } from './define.js'

/** A tunnel of light, 3 units across. Each quad is a ring that comes up from its far end, and turns at the rim. */
export const portal = definePreset('portal', [rift], {
  rate: 4,
  prewarm: 3,
  lifetime: 3,
  speed: 0,
  size: [4.1, 4.2],
  angle: [0, 6.3],
  spin: [1, 2.4],
  color: '#84f',
  intensity: 9,
  space: 'local',
  texture: { sprite: 'rift' },
  sizeOverLife: [0.01, 0.09, 0.19, 0.32, 0.5, 0.76, 0.98, 1, 1],
  opacityOverLife: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0],
  colorOverLife: [
    [8, 30, 6],
    [0.4, 5, 1.2],
    [0.1, 1.4, 0.5],
    [0.08, 0.35, 0.25],
    [0.45, 0.6, 0.5],
    [3, 5, 2.5],
    [2, 3, 2],
  ],
} satisfies ParticleConfig)
