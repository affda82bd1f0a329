import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, easeOut, onSurface } from './parts.js'
import { cloud } from './sprites/cloud.js'
import { ripple } from './sprites/ripple.js'
import { sheetOfWater } from './sprites/sheet-of-water.js'

/** Sheets that stand on the surface and lean the way that they drift. They rise and fall as a thrown thing does. */
const wall = {
  speed: 0.25,
  intensity: 1.5,
  space: 'local',
  texture: sheetOfWater,
  flipbook: anyOfFour,
  flip: [0.5, 0],
  facing: 'velocity',
  anchor: [0.5, 0.06],
  sizeAxesOverLife: [[0.5, 1, 1.3], [0.1, 0.65, 0.93, 1, 0.9, 0.62, 0.2], null],
  dissolve: { overLife: [0, 0.05, 0.35, 1], edge: 0.1, uv: { repeat: 2 } },
} satisfies LayerConfig

/** Something falls into water whose surface is y = 0: a crown, a jet that follows it, drops and spreading ripples. */
export const waterSplash: EffectConfig = {
  version: 1,
  layers: [
    {
      ...onSurface,
      name: 'ripples',
      bursts: [{ count: 1, cycles: 3, interval: 0.38 }],
      duration: 1,
      overDuration: { size: [1, 0.6] },
      lifetime: 1.4,
      speed: 0,
      size: 3.4,
      angle: anyAngle,
      texture: ripple,
      sizeOverLife: [0.15, 0.5, 0.78, 1],
      opacityOverLife: [1, 0.8, 0.35, 0],
      color: '#cfeaff',
      intensity: 1.5,
    },
    {
      ...onSurface,
      name: 'foam',
      bursts: [{ count: 2 }],
      lifetime: [1.2, 1.6],
      speed: 0,
      size: [1.7, 2.1],
      angle: anyAngle,
      color: '#e4f4ff',
      texture: cloud,
      flipbook: anyOfFour,
      sizeOverLife: easeOut,
      dissolve: { overLife: [0.1, 0.55, 1], edge: 0.6, uv: { repeat: 6 } },
    },
    {
      ...wall,
      name: 'jet',
      bursts: [{ time: 0.04, count: 4 }],
      lifetime: [0.75, 0.95],
      shape: { type: 'cone', angle: 0.12, radius: 0.05 },
      size: [0.4, 0.55],
      sizeAxes: [1, [2, 3], 1],
    },
    {
      ...wall,
      name: 'crown',
      bursts: [{ count: 14 }],
      lifetime: [0.5, 0.7],
      shape: { type: 'cone', angle: 0.6, radius: 0.3, thickness: 0, fan: true, order: 'even' },
      size: [0.42, 0.6],
    },
    {
      name: 'drops',
      bursts: [{ count: 130 }, { time: 0.12, count: 50 }],
      lifetime: 1.2,
      shape: {
        type: 'cone',
        angle: 0.5,
        radius: 0.22,
        fan: true,
        randomDirection: 0.1,
        position: [0, 0.02, 0],
      },
      speed: [2, 5.4],
      size: [0.012, 0.034],
      color: ['#fff', '#d5ecff', '#8fc0e8'],
      intensity: 1.5,
      space: 'local',
      forces: [{ type: 'gravity' }],
      colliders: [{ type: 'plane', response: 'kill' }],
      softness: 0.4,
      stretch: 0.008,
      opacity: [0.5, 1],
    },
  ],
}
