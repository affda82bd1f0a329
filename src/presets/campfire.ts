import type { EffectConfig } from '../effects/effect.js'
import { turbulence } from '../features/index.js'
import { cinder, flame, glow, puff } from '../sprites/index.js'
import { definePreset } from './define.js'
import { embers } from './embers.js'
import { fire } from './fire.js'
import { smoke } from './smoke.js'

/** A broad fire in a halo of its own light, with smoke and rising embers. Bring your own logs. */
export const campfire = definePreset('campfire', [cinder, flame, glow, puff, turbulence], {
  version: 1,
  layers: [
    {
      ...smoke.preset,
      name: 'smoke',
      keepColor: true,
      rate: 6,
      shape: { type: 'cone', angle: 0.15, radius: 0.2 },
      speed: [1, 1.4],
      velocity: [0.1, 0, 0],
      opacity: 0.33,
      color: '#999',
      opacityOverLife: [0, 0.7, 1, 0.6, 0.25, 0],
      colorOverLife: [
        [0.15, [2, 0.7, 0.25]],
        [0.45, '#fff'],
      ],
    },
    {
      name: 'glow',
      rate: 5,
      prewarm: 1,
      lifetime: [0.4, 0.9],
      shape: { type: 'line', from: [0, 0.5, 0], to: [0, 0.8, 0] },
      speed: 0,
      size: [2, 3.4],
      opacity: 0.1,
      color: '#ff6c1c',
      blending: 'additive',
      softness: 1,
      opacityOverLife: [0, 1, 0],
    },
    {
      ...fire.preset,
      name: 'licks',
      rate: 48,
      lifetime: [0.5, 0.9],
      shape: { type: 'disc', radius: 0.5 },
      size: [0.45, 0.8],
      speed: [0.2, 1.1],
      intensity: 3,
    },
    {
      ...fire.preset,
      name: 'flames',
      shape: { type: 'disc', radius: 0.3 },
      rate: 28,
      size: [0.6, 1.25],
      speed: [0.2, 2.3],
      intensity: 4.5,
    },
    {
      ...embers.preset,
      name: 'embers',
      rate: 30,
      shape: { type: 'cone', angle: 0.3, radius: 0.35 },
      speed: [1, 2.5],
      size: [0.1, 0.24],
    },
  ],
} satisfies EffectConfig)
