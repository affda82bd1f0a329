import type { ParticleConfig } from '../features/config.js'
import { turbulence } from '../features/index.js'
import { cinder } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Burning flecks that swirl up on hot air, flicker and cool to red. */
export const embers = definePreset('embers', [cinder, turbulence], {
  rate: 240,
  prewarm: 3,
  lifetime: [0.4, 3.4],
  shape: { type: 'cone', angle: 0.5, radius: 0.7 },
  speed: [0, 1.2],
  mass: [0.5, 2],
  size: [0.08, 0.26],
  color: '#ff5810',
  intensity: 9,
  forces: [
    { type: 'wind', velocity: [0.15, 1.3, 0], coefficient: 1.4, gust: 0.5 },
    { type: 'turbulence', strength: 2, scale: 0.7 },
  ],
  texture: { sprite: 'cinder' },
  stretch: 0.05,
  sizeOverLife: [1, 1, 0.85, 0.5],
  // Two flickers out of step, so that no two flecks have the same.
  colorOverLife: {
    between: [
      [[1.5, 2.2, 2], '#fff', '#a87', '#fdb', '#865', '#c98', '#532'],
      [[1.5, 1.5, 1.5], '#b98', '#fff', '#976', '#da8', '#643', '#643'],
    ],
  },
  opacityOverLife: [
    [0, 0],
    [0.05, 1],
    [0.85, 1],
    [1, 0],
  ],
} satisfies ParticleConfig)
