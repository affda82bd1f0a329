import type { EffectConfig } from '../effects/effect.js'
import { onSurface, single } from './parts.js'
import { beam } from './sprites/beam.js'
import { cross } from './sprites/cross.js'
import { flare } from './sprites/flare.js'
import { shafts } from './sprites/shafts.js'
import { sigil } from './sprites/sigil.js'

const color = '#14dc46'

/** A spell on a figure 2 units tall that stands at the origin: a circle, shafts of light, spirals and rising crosses. */
export const heal: EffectConfig = {
  version: 1,
  layers: [
    {
      ...single,
      ...onSurface,
      name: 'circle',
      lifetime: 1.8,
      size: 2.1,
      spin: 0.7,
      color,
      intensity: 4,
      space: 'local',
      texture: sigil,
      sizeOverLife: [
        [0, 0.3],
        [0.06, 0.85],
        [0.15, 1],
      ],
      opacityOverLife: [
        [0, 0],
        [0.05, 1],
        [0.65, 1],
        [1, 0],
      ],
      colorOverLife: ['#fff', '#fff', '#fff', '#777'],
    },
    {
      name: 'shafts',
      rate: 26,
      duration: 0.9,
      lifetime: [0.6, 0.9],
      shape: { type: 'disc', radius: 0.6, thickness: 0, order: 'even' },
      speed: 0,
      size: [0.5, 0.8],
      sizeAxes: [1, [2.6, 3.8], 1],
      opacity: 0.9,
      color,
      intensity: 2.5,
      space: 'local',
      texture: shafts,
      flip: [0.5, 0],
      facing: 'upright',
      anchor: [0.5, 0],
      sizeAxesOverLife: [null, [0.3, 0.85, 1], null],
      opacityOverLife: [0, 1, 0.6, 0],
      bursts: [{ count: 5 }],
    },
    {
      name: 'spirals',
      bursts: [{ count: 3 }],
      lifetime: 1.4,
      shape: { type: 'disc', radius: 0.8, thickness: 0, order: 'even' },
      speed: 1.5,
      size: 0.2,
      color,
      intensity: 3.5,
      space: 'local',
      orbit: { speed: 6.5, radial: -0.05 },
      texture: { sprite: 'glow' },
      trail: { length: 0.45, segments: 24, width: 0.8, texture: beam },
      opacityOverLife: [0, 1, 1, 1, 1, 1, 0],
      sizeOverLife: [1, 1, 1, 0.2],
    },
    {
      name: 'motes',
      rate: 50,
      duration: 1,
      lifetime: [0.6, 1.1],
      shape: { type: 'disc', radius: 0.8 },
      speed: [0.7, 2.2],
      size: [0.1, 0.26],
      color,
      intensity: 9,
      space: 'local',
      texture: flare,
      sizeOverLife: [0, 1, 0.5, 0.9, 0],
    },
    {
      name: 'crosses',
      rate: 11,
      duration: 1,
      lifetime: [0.8, 1.1],
      shape: { type: 'disc', radius: 0.55, thickness: 0.4, order: 'even', position: [0, 0.45, 0] },
      speed: [1, 1.6],
      size: [0.22, 0.4],
      color,
      intensity: 3.5,
      space: 'local',
      texture: cross,
      sizeOverLife: [
        [0, 0],
        [0.15, 1.15],
        [0.3, 1],
        [0.75, 0.85],
        [1, 0],
      ],
      bursts: [{ count: 1 }],
    },
  ],
}
