import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, easeOut, onSurface, single, streaks } from './parts.js'
import { rays } from './rays.js'
import { bolt } from './sprites/bolt.js'
import { cloud } from './sprites/cloud.js'
import { halo } from './sprites/halo.js'

const color = '#4a66ff'

const strokes = [
  [0, 1],
  [0.16, 1],
  [0.26, 0.3],
  [0.3, 1],
  [0.44, 0.9],
  [0.54, 0.25],
  [0.58, 0.9],
  [0.75, 0.35],
  [1, 0],
] as const

/** In a local field an `upright` quad stands along its play's own +y. */
const channel = {
  ...single,
  color,
  intensity: 24,
  space: 'local',
  texture: bolt,
  flipbook: { columns: 4, mode: 'random' },
  flip: [0.5, 0],
  facing: 'upright',
  anchor: [0.5, 0],
} satisfies LayerConfig

/** A forked bolt comes 6 units down the y axis and strikes the origin three times within half a second. */
export const lightning: EffectConfig = {
  version: 1,
  layers: [
    {
      ...single,
      ...onSurface,
      name: 'scorch',
      keepColor: true,
      lifetime: 2.5,
      size: 1.3,
      opacity: 0.85,
      angle: anyAngle,
      color: '#141210',
      texture: cloud,
      flipbook: anyOfFour,
      opacityOverLife: [1, 1, 1, 0],
    },
    {
      name: 'smoke',
      keepColor: true,
      bursts: [{ time: 0.1, count: 8 }],
      lifetime: [0.9, 1.7],
      shape: { type: 'cone', angle: 0.8, radius: 0.2 },
      speed: [0.4, 1.6],
      size: [0.7, 1.2],
      opacity: 0.4,
      angle: [-0.5, 0.5],
      spin: [-0.5, 0.5],
      color: '#8d9099',
      forces: [{ type: 'wind', velocity: [0, 0.6, 0], coefficient: 3 }],
      texture: cloud,
      flipbook: anyOfFour,
      anchor: [0.5, 0.25],
      sizeOverLife: easeOut,
      opacityOverLife: [0.5, 1, 0.4, 0],
    },
    {
      ...single,
      ...onSurface,
      name: 'glow',
      lifetime: 0.5,
      size: 6,
      opacity: 1,
      color,
      texture: halo,
      intensity: 1.2,
      blending: 'additive',
      opacityOverLife: strokes,
    },
    {
      ...channel,
      name: 'leaders',
      bursts: [{ count: 1, cycles: 2, interval: 0.15 }],
      lifetime: 0.1,
      size: [1.7, 2.6],
      sizeAxes: [1.4, 1, 1],
      opacity: 0.5,
      intensity: 6,
      opacityOverLife: [1, 0.6, 0],
      angle: [-0.15, 0.15],
    },
    { ...channel, name: 'bolt', lifetime: 0.5, size: 3, opacityOverLife: strokes },
    {
      ...channel,
      name: 'arcs',
      bursts: [{ count: 3, cycles: 4, interval: 0.08 }],
      lifetime: 0.1,
      shape: onSurface.shape,
      size: [0.45, 0.8],
      sizeAxes: [1.5, 1, 1],
      angle: anyAngle,
      facing: 'direction',
      opacityOverLife: [1, 1, 0],
    },
    {
      ...streaks,
      name: 'sparks',
      bursts: [{ count: 30, cycles: 2, interval: 0.15 }],
      lifetime: [0.25, 0.7],
      shape: { type: 'cone', angle: 1.25 },
      speed: [2.5, 7],
      size: [0.05, 0.09],
      color,
      forces: [{ type: 'gravity' }, { type: 'drag', coefficient: 2 }],
      colorOverLife: null,
    },
    {
      ...rays,
      name: 'flash',
      bursts: [{ count: 12, cycles: 3, interval: 0.145 }],
      lifetime: [0.09, 0.14],
      size: [0.25, 0.4],
      color,
      intensity: 20,
      stretch: 2.5,
    },
  ],
}
