import type { EffectConfig } from '../effects/effect.js'
import type { ParticleConfig } from '../features/config.js'
import { subEmitters, trail } from '../features/index.js'
import { glow } from '../sprites/index.js'
import { definePreset } from './define.js'

/** A layer that has no births of its own. */
const fed = { rate: 0 }

const falling = {
  ...fed,
  forces: [
    { type: 'gravity', acceleration: [0, -1.1, 0] },
    { type: 'drag', coefficient: 2.8 },
  ],
  texture: { sprite: 'glow' },
} satisfies ParticleConfig

/** Rockets that climb about 4 units and burst, each in its own colour round a golden heart. */
export const fireworks = definePreset('fireworks', [glow, subEmitters, trail], {
  version: 1,
  layers: [
    {
      name: 'rockets',
      rate: 1.8,
      prewarm: 2,
      lifetime: [0.9, 1.2],
      shape: { type: 'cone', angle: 0.42, radius: 1, fan: true, order: 'even', thickness: 0.6 },
      speed: [6, 8.2],
      size: 0.16,
      color: ['#f12', '#f70', '#0b3', '#16f', '#a1f', '#f18'],
      intensity: 10,
      forces: [{ type: 'drag', coefficient: 1.3 }],
      texture: { sprite: 'glow' },
      trail: { length: 0.5, segments: 6, width: 0.2 },
      subEmitters: [
        { on: 'death', field: 'stars', count: 130 },
        {
          on: 'death',
          field: 'stars',
          count: 45,
          speed: [1.4, 2.2],
          color: '#f82',
          inheritColor: false,
          lifetime: [0.9, 1.3],
        },
        { on: 'death', field: 'flash' },
        { on: 'update', field: 'glitter', rate: 120, inheritColor: false },
      ],
    },
    {
      ...fed,
      name: 'flash',
      lifetime: 0.9,
      speed: 0,
      size: 5,
      opacity: 0.3,
      softness: 1,
      blending: 'additive',
      opacityOverLife: [1, 0.35, 0.15, 0],
    },
    {
      ...falling,
      name: 'stars',
      lifetime: [1.3, 1.9],
      speed: [4.3, 5],
      size: [0.1, 0.14],
      intensity: 9,
      trail: {
        length: 0.9,
        segments: 8,
        width: 0.35,
        widthOverLength: [1, 0.8, 0.3],
        opacityOverLength: [1, 0.9, 0],
        colorOverLength: ['#aaa', '#666', '#555'],
      },
      sizeOverLife: [0.6, 1, 1, 1, 0.6],
      opacityOverLife: [1, 1, 1, 0.8, 0],
      colorOverLife: [
        [0, [4, 4, 4]],
        [0.2, '#fff'],
        [1, '#ddd'],
      ],
      subEmitters: [{ on: 'death', field: 'glitter', count: 3, probability: 0.6, inheritColor: false }],
    },
    {
      ...falling,
      name: 'glitter',
      lifetime: [0.3, 0.9],
      speed: [0, 0.6],
      size: [0.04, 0.1],
      color: '#ff8a20',
      intensity: 10,
      sizeOverLife: [1, 0.4, 1, 0.3, 0.7, 0],
    },
  ],
} satisfies EffectConfig)
