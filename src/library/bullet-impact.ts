import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, easeOut, onSurface, single, streaks } from './parts.js'
import { burst } from './sprites/burst.js'
import { chip } from './sprites/chip.js'
import { cloud } from './sprites/cloud.js'
import { hole } from './sprites/hole.js'

const color = '#ff8526'

const dust = { keepColor: true, angle: anyAngle, spin: [-1, 1], color: '#e2d8c6', forces: [{ type: 'wind', velocity: [0, -0.05, 0], coefficient: 8 }], texture: cloud, flipbook: anyOfFour, sizeOverLife: easeOut, opacityOverLife: [1, 0.8, 0.35, 0] } satisfies LayerConfig

/** A bullet hits stone whose normal is +y: a flash, sparks, chips, a jet of dust, and a hole that stays for 4 s. */
export const bulletImpact: EffectConfig = {
  version: 1,
  layers: [
    { ...single, ...onSurface, name: 'hole', keepColor: true, lifetime: 4, size: [0.32, 0.4], angle: anyAngle, texture: hole, opacityOverLife: [1, 1, 1, 1, 1, 0] },
    {
      ...dust,
      name: 'dust',
      bursts: [{ count: 9 }],
      lifetime: [0.6, 1.2],
      shape: { type: 'cone', angle: 1.1, position: [0, 0.08, 0] },
      speed: [0.8, 2.4],
      size: [0.35, 0.6],
      opacity: 0.5,
    },
    { ...dust, name: 'jet', bursts: [{ count: 16 }], lifetime: [0.4, 0.9], shape: { type: 'cone', angle: 0.16 }, speed: [1, 7], size: [0.25, 0.45], opacity: 0.75, stretch: 0.07, anchor: [0.5, 0.4] },
    {
      name: 'chips',
      keepColor: true,
      bursts: [{ count: 16 }],
      lifetime: [0.4, 0.8],
      shape: { type: 'cone', angle: 0.8 },
      speed: [1.5, 4.2],
      size: [0.025, 0.075],
      angle: anyAngle,
      spin: [-20, 20],
      color: ['#4c463f', '#70685c', '#9a9080'],
      forces: [{ type: 'gravity' }],
      texture: chip,
      flipbook: anyOfFour,
      sizeOverLife: [1, 1, 1, 1, 0],
    },
    { ...streaks, name: 'sparks', bursts: [{ count: [18, 26] }], lifetime: [0.12, 0.45], shape: { type: 'cone', angle: 1.1 }, speed: [3.5, 9], size: [0.028, 0.05], color, forces: [{ type: 'gravity' }, { type: 'drag', coefficient: 3 }] },
    { ...single, name: 'flash', lifetime: 0.09, shape: { type: 'point', position: [0, 0.1, 0] }, size: [0.9, 1.1], angle: anyAngle, color, intensity: 18, texture: burst, flipbook: anyOfFour, sizeOverLife: [0.8, 1, 0.2] },
  ],
}
