import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, easeOut, onSurface, single, streaks } from './parts.js'
import { rays } from './rays.js'
import { cloud } from './sprites/cloud.js'
import { ring } from './sprites/ring.js'

const color = '#2a8cff'
const rim = { type: 'disc', radius: 0.2, thickness: 0, direction: 'outward' } as const

const front = {
  ...single,
  ...onSurface,
  lifetime: 0.65,
  angle: anyAngle,
  sizeOverLife: easeOut,
  opacityOverLife: [1, 1, 0.45, 0],
} satisfies LayerConfig

/** A blast that spreads across +y to a radius of 3: a bright front that bends the scene, with dust behind it. */
export const shockWave: EffectConfig = {
  version: 1,
  layers: [
    { ...front, name: 'lens', keepColor: true, size: 6.6, distortion: 0.1, texture: ring },
    {
      name: 'dust',
      keepColor: true,
      bursts: [{ count: 80 }],
      lifetime: [0.7, 1.3],
      shape: { ...rim, order: 'even' },
      speed: [11, 13],
      size: [0.8, 1.3],
      opacity: [0.25, 0.45],
      angle: [-0.3, 0.3],
      spin: [-0.2, 0.2],
      color: '#d6cdbf',
      forces: [{ type: 'drag', coefficient: 4.5 }],
      texture: cloud,
      flipbook: anyOfFour,
      flip: [0.5, 0],
      anchor: [0.5, 0.14],
      sizeOverLife: easeOut,
      opacityOverLife: [0.3, 1, 0.55, 0.2, 0],
    },
    {
      ...front,
      name: 'echo',
      delay: 0.08,
      size: 4.4,
      opacity: 0.7,
      color,
      intensity: 3,
      texture: ring,
      opacityOverLife: [1, 0.7, 0.1, 0],
    },
    {
      ...streaks,
      name: 'streaks',
      bursts: [{ count: 50 }],
      lifetime: [0.25, 0.6],
      shape: rim,
      speed: [9, 18],
      velocity: [0, [0.2, 2], 0],
      size: [0.05, 0.1],
      color,
      forces: [{ type: 'drag', coefficient: 4.5 }],
      stretch: 0.06,
      colorOverLife: null,
      intensity: 8,
    },
    {
      ...front,
      name: 'front',
      size: 6.4,
      color,
      intensity: 14,
      texture: ring,
      colorOverLife: ['#fff', '#fff', '#888', '#444'],
      opacityOverLife: [1, 1, 1, 0.6, 0],
    },
    {
      ...single,
      name: 'dome',
      lifetime: 0.4,
      size: 5,
      sizeAxes: [1, 0.6, 1],
      color,
      intensity: 2,
      geometry: { type: 'sphere', detail: 2 },
      lit: false,
      facing: 'fixed',
      depthWrite: false,
      rimFade: [0.75, -0.1],
      sizeOverLife: easeOut,
      opacityOverLife: [1, 0.6, 0.15, 0],
    },

    {
      ...rays,
      name: 'flash',
      bursts: [{ count: 18 }],
      lifetime: [0.12, 0.22],
      size: [0.3, 0.5],
      color,
      intensity: 14,
      stretch: 4.5,
    },
  ],
}
