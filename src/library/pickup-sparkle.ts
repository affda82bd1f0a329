import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, easeOut, single } from './parts.js'
import { flare } from './sprites/flare.js'
import { halo } from './sprites/halo.js'
import { ring } from './sprites/ring.js'

const color = '#ffa010'

const thrown = {
  velocity: [0, [0, 0.6], 0],
  color,
  intensity: 8,
  forces: [{ type: 'drag', coefficient: 5.5 }],
  velocityOverLife: [0, 0.25, 0],
} satisfies LayerConfig

/** A coin is collected: a glint, a ring and a spray of twinkling stars, 1.5 units wide. */
export const pickupSparkle: EffectConfig = {
  version: 1,
  layers: [
    {
      ...single,
      name: 'glow',
      lifetime: 0.45,
      size: 1.6,
      opacity: 0.8,
      color,
      texture: halo,
      intensity: 1,
      blending: 'additive',
      opacityOverLife: [1, 0.3, 0],
    },
    {
      ...single,
      name: 'ring',
      lifetime: 0.24,
      size: 1.25,
      angle: anyAngle,
      color,
      intensity: 3,
      texture: ring,
      sizeOverLife: easeOut,
      opacityOverLife: [1, 0.9, 0],
      colorOverLife: ['#fff', '#aaa'],
    },
    {
      ...thrown,
      name: 'glitter',
      bursts: [{ count: 48 }],
      lifetime: [0.5, 1.1],
      speed: [1.5, 5],
      size: [0.04, 0.075],
      texture: { sprite: 'glow' },
      sizeOverLife: [1, 1, 0.4, 1, 0.3, 0.8, 0],
    },
    {
      ...thrown,
      name: 'stars',
      bursts: [{ count: 20 }],
      lifetime: [0.55, 1],
      speed: [3, 4.6],
      size: [0.2, 0.45],
      angle: [-0.2, 0.2],
      spin: [-1, 1],
      texture: flare,
      sizeOverLife: {
        between: [
          [0.2, 1, 0.5, 1, 0.4, 0],
          [0.2, 0.8, 1.1, 0.4, 0.8, 0],
        ],
      },
      intensity: 12,
    },
    {
      ...single,
      name: 'glint',
      lifetime: 0.35,
      size: 1.7,
      angle: -0.3,
      spin: 1.8,
      color,
      intensity: 16,
      texture: flare,
      sizeOverLife: [
        [0, 0.3],
        [0.18, 1],
        [0.5, 0.5],
        [1, 0],
      ],
    },
  ],
}
