import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, easeOut, single, streaks, tongue } from './parts.js'
import { burst } from './sprites/burst.js'
import { cloud } from './sprites/cloud.js'
import { halo } from './sprites/halo.js'
import { plume } from './sprites/plume.js'

const color = '#ff7a1c'

const flame = {
  ...tongue,
  lifetime: [0.07, 0.09],
  color,
  intensity: 16,
  space: 'local',
  texture: plume,
  stretch: 0.7,
  sizeOverLife: [0.8, 1, 1.1],
  opacityOverLife: [1, 1, 1, 0.5],
  colorOverLife: ['#fff', '#fed', '#742'],
  dissolve: { overLife: [0, 0, 0.2, 1], edge: 0.4 },
} satisfies LayerConfig

/** One shot from a barrel that points along +y: a flame about 1 unit long for a few frames, sparks and a wisp of smoke. */
export const muzzleFlash: EffectConfig = {
  version: 1,
  layers: [
    {
      name: 'smoke',
      keepColor: true,
      bursts: [{ time: 0.02, count: 9 }],
      lifetime: [0.4, 0.85],
      shape: { type: 'cone', angle: 0.22, length: 0.3 },
      speed: [0.3, 4],
      size: [0.3, 0.55],
      opacity: 0.5,
      angle: anyAngle,
      spin: [-1.5, 1.5],
      color: '#d0cecc',
      forces: [{ type: 'wind', velocity: [0, 0.35, 0], coefficient: 6 }],
      texture: cloud,
      flipbook: anyOfFour,
      sizeOverLife: easeOut,
      opacityOverLife: [1, 0.6, 0.2, 0],
    },
    {
      ...single,
      name: 'glow',
      lifetime: 0.1,
      shape: { type: 'point', position: [0, 0.3, 0] },
      size: 1.6,
      opacity: 0.6,
      color,
      space: 'local',
      texture: halo,
      intensity: 1.2,
      blending: 'additive',
      opacityOverLife: [1, 0.5, 0],
    },
    {
      ...streaks,
      name: 'sparks',
      bursts: [{ count: [8, 14] }],
      lifetime: [0.08, 0.25],
      shape: { type: 'cone', angle: 0.35 },
      speed: [8, 18],
      size: [0.02, 0.04],
      color,
      forces: [{ type: 'drag', coefficient: 5 }],
      stretch: 0.02,
      anchor: [0.5, 0],
    },
    {
      ...flame,
      name: 'petals',
      bursts: [{ count: 5 }],
      shape: { type: 'cone', angle: 0.75, radius: 0.01, thickness: 0, fan: true, order: 'even' },
      speed: [0.36, 0.5],
      size: [0.13, 0.17],
    },
    {
      ...single,
      name: 'star',
      lifetime: 0.07,
      shape: { type: 'point', position: [0, 0.06, 0] },
      size: [0.6, 0.8],
      angle: anyAngle,
      color,
      intensity: 20,
      space: 'local',
      texture: burst,
      flipbook: anyOfFour,
      sizeOverLife: [1, 1, 0],
    },
    {
      ...flame,
      name: 'flame',
      bursts: [{ count: 3 }],
      shape: { type: 'cone', angle: 0.05 },
      speed: [0.45, 1],
      size: [0.32, 0.44],
    },
  ],
}
