import type { EffectConfig } from '../effects/effect.js'
import type { ParticleConfig } from '../features/config.js'
import { orientation, subEmitters } from '../features/index.js'
import { blast, glow, paper, puff } from '../sprites/index.js'
import { definePreset } from './define.js'

/**
 * Puffs that are thrown out, stopped by the air within half a second, and then rise.
 * Each stands on its particle and none is thrown downward, so that a floor does not cut them, with no depth pass.
 */
const cloud = {
  shape: { type: 'cone', angle: 1.45 },
  anchor: [0.5, 0.16],
  angle: [-0.3, 0.3],
  spin: [-0.12, 0.12],
  forces: [{ type: 'wind', velocity: [0, 0.4, 0], coefficient: 5 }],
  texture: { sprite: 'puff' },
  sizeOverLife: [
    [0, 0.2],
    [0.07, 0.7],
    [0.3, 1],
    [1, 1.3],
  ],
} satisfies ParticleConfig

/** Brightness stands for heat: tone mapping takes it from white through yellow and red to soot. Some cool sooner. */
const burning = {
  ...cloud,
  color: '#ff6a18',
  opacityOverLife: [1, 1, 0.8, 0],
  colorOverLife: [
    [0, [16, 24, 10]],
    [0.1, [7, 9, 4]],
    [0.28, [3.6, 3.8, 2]],
    [0.45, [0.8, 0.8, 0.8]],
    [0.62, [0.05, 0.2, 0.8]],
  ],
} satisfies ParticleConfig

const thrown = {
  shape: { type: 'cone', angle: 1.35 },
  forces: [
    { type: 'gravity', acceleration: [0, -5, 0] },
    { type: 'drag', coefficient: 2.6 },
  ],
} satisfies ParticleConfig

/** One blast, about 4 units wide: a flash, a shock wave, a fireball that cools into smoke, sparks and smoking debris. */
export const explosion = definePreset('explosion', [blast, glow, paper, puff, orientation, subEmitters], {
  version: 1,
  layers: [
    {
      name: 'shockwave',
      bursts: [{ count: 1 }],
      lifetime: 0.5,
      shape: { type: 'disc', radius: 0, position: [0, 0.04, 0] },
      speed: 0,
      size: 8.5,
      color: '#ff8030',
      intensity: 6,
      texture: { sprite: 'blast' },
      facing: 'direction',
      sizeOverLife: [0.05, 0.5, 0.73, 0.88, 0.96, 1],
      opacityOverLife: [1, 1, 0.6, 0.2, 0],
      colorOverLife: ['#fff', [0.4, 0.6, 0.8], [0.15, 0.35, 0.9], [0.1, 0.3, 1]],
    },
    {
      ...cloud,
      name: 'dust',
      keepColor: true,
      bursts: [{ count: 28 }],
      lifetime: [1.4, 2.6],
      shape: { type: 'disc', radius: 0.3, thickness: 0, direction: 'outward', order: 'even' },
      speed: [3, 8],
      size: [1.4, 2.2],
      color: '#948878',
      forces: [{ type: 'drag', coefficient: 3.5 }],
      aspect: 1.6,
      opacityOverLife: [0.5, 0.36, 0.16, 0],
    },
    {
      ...cloud,
      name: 'streamers',
      keepColor: true,
      rate: 0,
      lifetime: [0.5, 1.1],
      speed: 1.2,
      inheritVelocity: 0.1,
      size: [0.35, 0.7],
      color: '#666',
      anchor: 0.5,
      opacityOverLife: [0.6, 0.2, 0],
      sizeOverLife: [0.35, 1, 1.4],
    },
    {
      ...thrown,
      name: 'debris',
      keepColor: true,
      bursts: [{ count: 12 }],
      lifetime: [0.45, 0.8],
      speed: [11, 16],
      size: [0.16, 0.3],
      spin: [-9, 9],
      color: '#3a332e',
      texture: { sprite: 'paper' },
      sizeOverLife: [1, 1, 1, 1, 0],
      subEmitters: [{ on: 'update', field: 'streamers', rate: 80, inheritColor: false }],
    },
    {
      ...cloud,
      name: 'smoke',
      keepColor: true,
      bursts: [{ count: 22 }],
      lifetime: [1.8, 2.9],
      shape: { type: 'cone', angle: 1.2 },
      speed: [1, 8.5],
      size: [1.5, 2.3],
      color: '#777',
      opacityOverLife: [1, 0.95, 0.5, 0],
      colorOverLife: ['#888', '#ddd', '#fff', [1.5, 1.5, 1.5]],
    },
    {
      ...thrown,
      name: 'sparks',
      bursts: [{ count: 140 }],
      lifetime: [0.4, 1.6],
      speed: [5, 19],
      size: [0.05, 0.11],
      color: '#ff7000',
      intensity: 14,
      texture: { sprite: 'glow' },
      stretch: 0.07,
      anchor: [0.5, 0.2],
      colorOverLife: ['#fff', '#ba9', '#743'],
      opacityOverLife: [1, 1, 1, 0],
    },
    {
      ...burning,
      name: 'fireball',
      bursts: [{ count: 36 }],
      lifetime: [0.6, 1.6],
      speed: [2, 8],
      size: [1.1, 1.8],
    },
    {
      ...burning,
      name: 'core',
      bursts: [{ count: 12 }],
      lifetime: [0.9, 2],
      shape: { type: 'cone', angle: 0.7 },
      speed: [0, 7],
      size: [0.9, 1.5],
      opacityOverLife: [0.9, 0.7, 0.3, 0, 0],
    },
    {
      name: 'flash',
      bursts: [{ count: 1 }],
      lifetime: 0.3,
      speed: 0,
      size: 6,
      color: '#ff6410',
      intensity: 12,
      texture: { sprite: 'glow' },
      anchor: [0.5, 0.35],
      blending: 'additive',
      opacityOverLife: [
        [0, 1],
        [0.25, 0.12],
        [1, 0],
      ],
    },
  ],
} satisfies EffectConfig)
