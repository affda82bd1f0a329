import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, easeOut, onSurface, single, streaks } from './parts.js'
import { burst } from './sprites/burst.js'
import { cloud } from './sprites/cloud.js'
import { ring } from './sprites/ring.js'

const color = '#4aa8ff'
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
      bursts: [{ count: 56 }],
      lifetime: [0.7, 1.3],
      shape: { ...rim, order: 'even' },
      speed: [9, 11.5],
      size: [0.7, 1.2],
      opacity: 0.45,
      angle: [-0.5, 0.5],
      spin: [-0.5, 0.5],
      color: '#b3aa9c',
      forces: [{ type: 'drag', coefficient: 4.5 }],
      texture: cloud,
      flipbook: anyOfFour,
      flip: [0.5, 0],
      anchor: [0.5, 0.22],
      sizeOverLife: easeOut,
      opacityOverLife: [0.3, 1, 0.55, 0.2, 0],
    },
    { ...front, name: 'echo', delay: 0.08, size: 4.4, opacity: 0.7, color, intensity: 4, texture: ring },
    { ...front, name: 'front', size: 6.4, color, intensity: 9, texture: ring },
    {
      ...single,
      name: 'dome',
      lifetime: 0.4,
      size: 4.6,
      sizeAxes: [1, 0.7, 1],
      color,
      intensity: 2.5,
      geometry: { type: 'sphere' },
      lit: false,
      facing: 'fixed',
      depthWrite: false,
      rimFade: [0.75, -0.1],
      sizeOverLife: easeOut,
      opacityOverLife: [1, 0.55, 0.15, 0],
    },
    {
      ...streaks,
      name: 'streaks',
      bursts: [{ count: 50 }],
      lifetime: [0.25, 0.6],
      shape: rim,
      speed: [7, 15],
      velocity: [0, [0.2, 2], 0],
      size: [0.03, 0.06],
      color,
      forces: [{ type: 'drag', coefficient: 4.5 }],
      stretch: 0.06,
      colorOverLife: null,
    },
    {
      ...single,
      name: 'flash',
      lifetime: 0.16,
      shape: { type: 'point', position: [0, 0.2, 0] },
      size: 2.2,
      color,
      intensity: 10,
      texture: burst,
      flipbook: anyOfFour,
      sizeOverLife: [0.6, 1, 0.4],
      opacityOverLife: [1, 0.8, 0],
    },
  ],
}
