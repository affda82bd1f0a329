import type { ParticleConfig } from '../features/config.js'
import { turbulence } from '../features/index.js'
import { glow } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Glowing flecks that swirl up on hot air and flicker out. */
export const embers = definePreset('embers', [glow, turbulence], {
  rate: 60,
  prewarm: 3,
  lifetime: [1.5, 4],
  shape: { type: 'cone', angle: 0.4, radius: 0.7 },
  speed: [0.5, 1.5],
  size: [0.03, 0.13],
  color: '#ff6a1c',
  intensity: 7,
  forces: [
    { type: 'wind', velocity: [0, 1, 0] },
    { type: 'turbulence', strength: 1.6 },
  ],
  texture: { sprite: 'glow' },
  stretch: 0.06,
  colorOverLife: ['#fff', '#a98', '#fff', '#876', '#dcb', '#754', '#a87', '#532'],
  opacityOverLife: [0, 1, 1, 1, 1, 1, 0],
} satisfies ParticleConfig)
