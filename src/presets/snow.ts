import type { ParticleConfig } from '../features/config.js'
import { depthFade } from '../features/index.js'
import { flake } from '../sprites/index.js'
import { definePreset } from './define.js'

/** Snowflakes that drift down through a box 16 units wide, centred on the emitter. */
export const snow = definePreset('snow', [flake, depthFade], {
  rate: 420,
  prewarm: 6,
  lifetime: 6,
  shape: { type: 'box', size: [16, 12, 10] },
  velocity: [
    [-0.3, 0.5],
    [-1, -0.5],
    [-0.3, 0.3],
  ],
  size: [0.05, 0.22],
  angle: [0, 1],
  spin: [-1.5, 1.5],
  intensity: 2.2,
  nearFade: 2.5,
  texture: { sprite: 'flake' },
  // Off centre, so that spinning makes a flake sway, with no force to step.
  anchor: [0.5, -0.3],
  opacityOverLife: [0, 1, 1, 1, 1, 1, 0],
} satisfies ParticleConfig)
