import type { EffectConfig } from '../effects/effect.js'
import { subEmitters, trail } from '../features/index.js'
import { glow } from '../sprites/index.js'
import { definePreset } from './define.js'

/** A layer that has no births of its own. */
const fed = { rate: 0 }

/** Rockets that climb about 2.5 units and burst, each in its own colour. */
export const fireworks = definePreset('fireworks', [glow, subEmitters, trail], {
  version: 1,
  layers: [
    {
      name: 'rockets',
      rate: 1.8,
      prewarm: 2,
      lifetime: [0.8, 1.1],
      shape: { type: 'cone', angle: 0.75, radius: 0.7 },
      speed: [3.6, 5.5],
      size: 0.14,
      color: ['#f12', '#f70', '#0a3', '#16f', '#a1f'],
      intensity: 10,
      forces: [{ type: 'drag', coefficient: 1.5 }],
      texture: { sprite: 'glow' },
      subEmitters: [
        { on: 'death', field: 'stars', count: 110 },
        {
          on: 'death',
          field: 'stars',
          count: 40,
          speed: [1.5, 2],
          color: '#f92',
          inheritColor: false,
          lifetime: [0.7, 1.1],
        },
        { on: 'death', field: 'flash' },
        { on: 'update', field: 'glitter', rate: 160, inheritColor: false },
      ],
    },
    {
      ...fed,
      name: 'flash',
      lifetime: 0.5,
      speed: 0,
      size: 3.5,
      opacity: 0.22,
      softness: 1,
      blending: 'additive',
      opacityOverLife: [1, 0.3, 0],
    },
    {
      ...fed,
      name: 'stars',
      lifetime: [1.3, 2],
      speed: [4, 4.6],
      size: 0.048,
      intensity: 1.6,
      forces: [
        { type: 'gravity', acceleration: [0, -1, 0] },
        { type: 'drag', coefficient: 2.6 },
      ],
      trail: { length: 0.7, segments: 8, width: 0.7, colorOverLength: ['#fff', '#aaa'] },
      opacityOverLife: [1, 1, 1, 0.7, 0],
      colorOverLife: [
        [0, [8, 8, 8]],
        [0.25, [2, 2, 2]],
        [1, '#fff'],
      ],
      subEmitters: [{ on: 'death', field: 'glitter', count: 2, probability: 0.6, inheritColor: false }],
    },
    {
      ...fed,
      name: 'glitter',
      lifetime: [0.2, 0.8],
      speed: [0, 0.3],
      size: [0.04, 0.1],
      color: '#ff8a20',
      intensity: 8,
      texture: { sprite: 'glow' },
      sizeOverLife: [1, 0.5, 0.9, 0.3, 0.6, 0],
    },
  ],
} satisfies EffectConfig)
