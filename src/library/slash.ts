import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { single, streaks } from './parts.js'
import { beam } from './sprites/beam.js'
import { crescent } from './sprites/crescent.js'

const color = '#2a86ff'

const swing = {
  ...single,
  angle: -1.7,
  spin: 21,
  color,
  space: 'local',
  texture: crescent,
  facing: 'fixed',
  spinOverLife: [
    [0, 1],
    [0.2, 0.55],
    [0.4, 0.1],
    [1, 0.02],
  ],
  sizeOverLife: [0.94, 1, 1.03],
  opacityOverLife: [
    [0, 0.5],
    [0.1, 1],
    [0.7, 1],
    [1, 0],
  ],
  dissolve: { texture: crescent, overLife: [0, 0, 0.3, 0.8], edge: 0.15 },
} satisfies LayerConfig

/** The tip's path. A ribbon along it keeps the swing in sight when its plane is seen edge on. */
const sweep = {
  type: 'disc',
  radius: 1.12,
  thickness: 0,
  arc: 3.1,
  order: 'sweep',
  sweepRate: 9,
  rotation: [Math.PI / 2, 0, 0],
} as const

/** A blade swings from +x over +y to −x, at a radius of 1.1 round the origin. */
export const slash: EffectConfig = {
  version: 1,
  layers: [
    { ...swing, name: 'wake', lifetime: 0.42, size: 2.3, angle: -1.9, spin: 17, opacity: 0.7, intensity: 3 },
    {
      ...streaks,
      name: 'sparks',
      rate: 200,
      duration: 0.11,
      lifetime: [0.15, 0.4],
      shape: { ...sweep, direction: 'outward', randomPosition: 0.08 },
      speed: [0.3, 1.6],
      size: [0.035, 0.065],
      color,
      space: 'local',
      orbit: { axis: [0, 0, 1], speed: [1.5, 4], overLife: [1, 0.3, 0] },
      stretch: 0.05,
      colorOverLife: null,
      intensity: 5,
    },
    { ...swing, name: 'arc', lifetime: 0.36, size: 2.45, intensity: 13 },
    {
      name: 'edge',
      rate: 300,
      duration: 0.11,
      lifetime: 0.16,
      shape: sweep,
      speed: 0,
      size: 0.15,
      color,
      intensity: 12,
      space: 'local',
      ribbon: { texture: beam, widthOverLength: [0, 1, 0.7, 0.3, 0] },
      sizeOverLife: [1, 0.8, 0],
    },
  ],
}
