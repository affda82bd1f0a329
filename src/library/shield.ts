import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, onSurface } from './parts.js'
import { beam } from './sprites/beam.js'
import { cells } from './sprites/cells.js'
import { flare } from './sprites/flare.js'
import { ring } from './sprites/ring.js'

const color = '#1496ff'

/** Shells fade into each other, so that the whole is steady while it plays and fades when it stops. */
const shell = {
  rate: 4,
  lifetime: 0.5,
  speed: 0,
  size: 2.5,
  color,
  space: 'local',
  geometry: { type: 'sphere', detail: 2 },
  lit: false,
  facing: 'fixed',
  depthWrite: false,
  opacityOverLife: [0, 0.65, 1, 0.65, 0],
  bursts: [{ count: 1 }],
} satisfies LayerConfig

/** A force field of radius 1.25 round the origin: a dome on the ground, and a bubble above it. It fades in and out. */
export const shield: EffectConfig = {
  version: 1,
  layers: [
    {
      ...shell,
      name: 'cells',
      opacity: 0.85,
      intensity: 2.4,
      texture: cells,
      side: 'double',
      rimFade: [1.5, 0],
    },
    {
      ...shell,
      name: 'wave',
      rate: 1 / 1.5,
      lifetime: 1.5,
      intensity: 14,
      texture: cells,
      side: 'double',
      mask: { texture: beam, uv: { repeat: [1, 4], offsetYOverLife: [1, -4], wrap: 'clamp' } },
      opacityOverLife: null,
    },
    { ...shell, name: 'rim', size: 2.52, intensity: 1.8, rimFade: [0.6, -0.05] },
    {
      ...shell,
      ...onSurface,
      name: 'ring',
      size: 2.72,
      spin: 0.6,
      angle: anyAngle,
      intensity: 3.5,
      geometry: null,
      texture: ring,
      opacity: 0.8,
    },
    {
      name: 'glints',
      rate: 14,
      lifetime: [0.3, 0.6],
      shape: { type: 'sphere', radius: 1.26, thickness: 0 },
      speed: 0,
      size: [0.2, 0.4],
      color,
      intensity: 10,
      space: 'local',
      texture: flare,
      sizeOverLife: [0, 1, 0],
    },
  ],
}
