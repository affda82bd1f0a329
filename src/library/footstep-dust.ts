import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { anyAngle, anyOfFour } from './parts.js'
import { chip } from './sprites/chip.js'
import { cloud } from './sprites/cloud.js'

/** Each puff stands on its particle, so the ground does not cut it. */
const dust = { lifetime: [0.5, 0.9], angle: [-0.4, 0.4], spin: [-0.4, 0.4], color: '#ecd6b2', forces: [{ type: 'wind', velocity: [0, 0.08, 0], coefficient: 6 }], texture: cloud, flipbook: anyOfFour, flip: [0.5, 0], anchor: [0.5, 0.25], sizeOverLife: [[0, 0.3], [0.12, 0.65], [0.4, 0.9], [1, 1.1]], opacityOverLife: [1, 0.85, 0.4, 0], dissolve: { overLife: [0, 0.2, 0.7], edge: 0.5 } } satisfies LayerConfig

/** A foot lands on dry ground: a low puff under 1 unit wide, and a little grit. `color` is the ground’s. */
export const footstepDust: EffectConfig = {
  version: 1,
  layers: [
    { ...dust, name: 'skirt', bursts: [{ count: 18 }], shape: { type: 'cone', angle: 1.45, radius: 0.09, thickness: 0, fan: true, order: 'even' }, speed: [0.7, 1.7], size: [0.2, 0.34], opacity: 0.7 },
    { ...dust, name: 'puff', bursts: [{ count: 7 }], lifetime: [0.7, 1.1], shape: { type: 'cone', angle: 0.8, radius: 0.08 }, speed: [0.4, 1.4], size: [0.26, 0.42], opacity: 0.6 },
    { name: 'grit', keepColor: true, bursts: [{ count: 18 }], lifetime: [0.25, 0.45], shape: { type: 'cone', angle: 0.9, radius: 0.08 }, speed: [1.2, 2.6], size: [0.016, 0.036], angle: anyAngle, spin: [-15, 15], color: ['#5c4d3a', '#8c785a'], forces: [{ type: 'gravity' }], texture: chip, flipbook: anyOfFour, sizeOverLife: [1, 1, 1, 0] },
  ],
}
