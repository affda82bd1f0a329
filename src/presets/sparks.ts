import type { ParticleConfig } from '../features/config.js'
import { glow } from '../sprites/index.js'
import { definePreset } from './define.js'

/** White-hot streaks that arc, cool to red and die, as from a welder's torch. */
export const sparks = definePreset('sparks', [glow], {
  rate: 320,
  lifetime: [0.3, 1.2],
  shape: { type: 'cone', angle: 0.9 },
  speed: [1.5, 7],
  size: [0.035, 0.085],
  color: '#ff6a00',
  intensity: 9,
  forces: [{ type: 'gravity' }, { type: 'drag', coefficient: 0.8 }],
  texture: { sprite: 'glow' },
  stretch: 0.1,
  opacityOverLife: [1, 1, 1, 1, 0],
  colorOverLife: [[2, 3, 3], '#fff', '#ba9', '#743'],
} satisfies ParticleConfig)
