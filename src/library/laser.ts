import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour, streaks } from './parts.js'
import { beam } from './sprites/beam.js'
import { burst } from './sprites/burst.js'
import { flare } from './sprites/flare.js'
import { halo } from './sprites/halo.js'

const LENGTH = 4
const end = [0, LENGTH, 0] as const
const color = '#ff0c14'

/** Its two ends are born again and again, so the beam flickers, and goes out when it is stopped. */
const ray = {
  count: 2,
  shape: { type: 'line', from: [0, 0, 0], to: end, order: 'even' },
  space: 'local',
  ribbon: { texture: beam },
  lifetime: 0.06,
} satisfies LayerConfig

const flicker = {
  rate: 40,
  lifetime: 0.08,
  speed: 0,
  color,
  intensity: 10,
  space: 'local',
  opacityOverLife: [1, 0.8, 0],
} satisfies LayerConfig

/** A steady beam along +y, 4 units long, with a flare at its source and sparks where it ends. */
export const laser: EffectConfig = {
  version: 1,
  layers: [
    { ...ray, name: 'glow', size: [0.42, 0.48], color, intensity: 9 },
    {
      name: 'pulses',
      rate: 26,
      lifetime: LENGTH / 20,
      shape: { type: 'cone', angle: 0 },
      speed: 20,
      size: [0.14, 0.26],
      color,
      intensity: 5,
      space: 'local',
      texture: { sprite: 'glow' },
      stretch: 0.035,
      opacityOverLife: [0, 1, 1, 1, 1, 1, 0],
    },

    {
      ...streaks,
      name: 'sparks',
      rate: 130,
      lifetime: [0.15, 0.5],
      shape: { type: 'cone', angle: 1.4, position: end, rotation: [Math.PI, 0, 0] },
      speed: [2.5, 6.5],
      size: [0.045, 0.07],
      color,
      intensity: 9,
      forces: [{ type: 'gravity' }, { type: 'drag', coefficient: 2 }],
      colorOverLife: null,
    },
    { ...flicker, name: 'source', size: [0.65, 0.8], texture: flare },
    {
      ...flicker,
      name: 'hit',
      shape: { type: 'point', position: end },
      size: [1, 1.5],
      angle: anyAngle,
      texture: burst,
      flipbook: anyOfFour,
    },
    { ...ray, name: 'core', keepColor: true, size: [0.06, 0.075], intensity: 3, softness: 0.9, ribbon: {} },
    {
      ...flicker,
      name: 'hotspots',
      keepColor: true,
      rate: 80,
      shape: { type: 'points', positions: [[0, 0, 0], end], order: 'even' },
      size: [0.3, 0.42],
      angle: anyAngle,
      color: '#fff',
      intensity: 2.5,
      texture: halo,
    },
  ],
}
