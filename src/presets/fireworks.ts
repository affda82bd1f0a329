import type { EffectConfig } from '../config/effect.js'

/** Rockets that climb about 2.5 units and burst, each in its own colour. */
export const fireworks = {
  version: 1,
  layers: [
    {
      name: 'rockets',
      rate: 1.5,
      prewarm: 2,
      lifetime: [0.8, 1.1],
      shape: { type: 'cone', angle: 0.7, radius: 0.3 },
      speed: [4, 5.5],
      size: 0.1,
      color: ['#f33', '#f92', '#3e5', '#38f', '#c4f'],
      intensity: 8,
      forces: [{ type: 'drag', coefficient: 1.5 }],
      texture: { sprite: 'glow' },
      subEmitters: [
        { on: 'death', field: 'stars', count: 110 },
        { on: 'update', field: 'glitter', rate: 120, inheritColor: false },
      ],
    },
    {
      name: 'stars',
      rate: 0,
      prewarm: 2,
      lifetime: [1.1, 1.8],
      speed: [3.4, 4],
      size: 0.08,
      intensity: 8,
      forces: [
        { type: 'gravity', acceleration: [0, -0.8, 0] },
        { type: 'drag', coefficient: 2.6 },
      ],
      texture: { sprite: 'glow' },
      trail: { length: 0.6, segments: 8, width: 0.4 },
      opacityOverLife: [1, 1, 1, 0],
    },
    {
      name: 'glitter',
      rate: 0,
      prewarm: 2,
      lifetime: [0.2, 0.7],
      speed: [0, 0.25],
      size: [0.03, 0.07],
      color: '#fa5',
      intensity: 6,
      texture: { sprite: 'glow' },
      opacityOverLife: [1, 0],
    },
  ],
} satisfies EffectConfig
