import type { EffectConfig } from '../effects/effect.js'
import type { ParticleConfig } from '../features/config.js'
import { subEmitters } from '../features/index.js'
import { glow, puff } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Puffs that are thrown out, stopped by the air within half a second, and then rise. */
const cloud = {
  angle: [-0.8, 0.8],
  spin: [-0.5, 0.5],
  color: '#777',
  forces: [{ type: 'wind', velocity: [0, 0.4, 0], coefficient: 5 }],
  texture: { sprite: 'puff' },
  sizeOverLife: [
    [0, 0.15],
    [0.08, 0.65],
    [0.3, 0.95],
    [1, 1.3],
  ],
} satisfies ParticleConfig

/** Brightness stands for heat: tone mapping takes it from white through yellow and red to soot. */
const burning = {
  ...cloud,
  color: '#ff7420',
  opacityOverLife: [1, 1, 0.7, 0],
  colorOverLife: [
    [0, [20, 30, 10]],
    [0.1, [9, 12, 4]],
    [0.28, [4, 3.6, 2]],
    [0.45, [0.6, 0.5, 1]],
    [0.65, [0.07, 0.3, 3]],
  ],
} satisfies ParticleConfig

const hot = {
  color: '#ff7000',
  intensity: 14,
  texture: { sprite: 'glow' },
  forces: [
    { type: 'gravity', acceleration: [0, -3, 0] },
    { type: 'drag', coefficient: 3 },
  ],
} satisfies ParticleConfig

/** One blast, about 4 units wide: a flash, a fireball that cools into smoke, sparks and smoking debris. */
export const explosion = definePreset('explosion', [glow, puff, subEmitters], {
  version: 1,
  layers: [
    {
      ...cloud,
      name: 'streamers',
      rate: 0,
      lifetime: [0.5, 1.2],
      speed: 0.4,
      inheritVelocity: 0.1,
      size: [0.35, 0.6],
      opacityOverLife: [0.6, 0.3, 0],
      colorOverLife: [
        [0, [16, 3, 0.3]],
        [0.15, '#fff'],
      ],
      sizeOverLife: [0.3, 1, 1.4],
    },
    {
      ...hot,
      name: 'debris',
      keepColor: true,
      bursts: [{ count: 12 }],
      lifetime: [0.4, 0.8],
      shape: { type: 'cone', angle: 2 },
      speed: [7, 12],
      size: 0.3,
      stretch: 0.04,
      sizeOverLife: [1, 0.8, 0],
      subEmitters: [{ on: 'update', field: 'streamers', rate: 80, inheritColor: false }],
    },
    {
      ...cloud,
      name: 'smoke',
      keepColor: true,
      bursts: [{ count: 22 }],
      lifetime: [1.8, 2.9],
      speed: [4, 7.5],
      size: [1.3, 2.1],
      opacityOverLife: [1, 0.9, 0.4, 0],
      colorOverLife: [
        [0, [20, 4, 0.3]],
        [0.06, [4, 0.8, 0.2]],
        [0.15, '#bbb'],
        [1, [1.5, 1.5, 1.5]],
      ],
    },
    {
      ...hot,
      name: 'sparks',
      bursts: [{ count: 140 }],
      lifetime: [0.4, 1.8],
      speed: [4, 15],
      size: [0.04, 0.09],
      stretch: 0.09,
      colorOverLife: ['#fff', '#ba9', '#743'],
      opacityOverLife: [1, 1, 1, 0],
    },
    {
      ...burning,
      name: 'fireball',
      bursts: [{ count: 36 }],
      lifetime: [0.5, 1.4],
      speed: [3.5, 6.5],
      size: [0.9, 1.6],
    },
    {
      ...burning,
      name: 'core',
      bursts: [{ count: 16 }],
      lifetime: [1.2, 1.9],
      speed: [1, 3.5],
      size: [0.9, 1.6],
      opacity: 0.7,
      opacityOverLife: [1, 0.9, 0.4, 0, 0],
    },
    {
      name: 'flash',
      bursts: [{ count: 1 }],
      lifetime: 0.4,
      speed: 0,
      size: 6,
      color: '#ff6410',
      intensity: 12,
      texture: { sprite: 'glow' },
      blending: 'additive',
      opacityOverLife: [
        [0, 1],
        [0.25, 0.12],
        [1, 0],
      ],
    },
  ],
} satisfies EffectConfig)
