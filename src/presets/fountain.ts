import type { ParticleConfig } from '../features/config.js'
import { planeCollider } from '../features/index.js'
import { droplets } from '../sprites/index.js'
import { definePreset } from './define.js'

/** The classic OpenGL tutorial fountain: 500 quads, each starting again when it falls below the nozzle. */
export const fountain = definePreset('fountain', [droplets, planeCollider], {
  count: 500,
  // Just longer than the highest flight, so that it only staggers the first ages.
  lifetime: 2.4,
  velocity: [
    [-3, 2.4],
    [5.925, 10.725],
    [-3, 2.4],
  ],
  size: 0.5,
  // It shows once `stretch` is 0, as in the original.
  spin: [0, (24 * Math.PI) / 180],
  space: 'local',
  forces: [{ type: 'gravity', acceleration: [0, -9, 0] }],
  colliders: [{ type: 'plane', response: 'kill' }],
  texture: { sprite: 'droplets' },
  stretch: 0.12,
  intensity: 2.3,
  // A tight jet that breaks up into spray.
  sizeOverLife: [0.8, 1.3, 1.5, 1.6],
  opacityOverLife: [1, 1, 1, 0.8],
  prewarm: 3,
} satisfies ParticleConfig)
