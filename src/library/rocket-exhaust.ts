import type { EffectConfig } from '../effects/effect.js'
import { anyOfFour, streaks } from './parts.js'
import { halo } from './sprites/halo.js'
import { jet } from './sprites/jet.js'
import { plume } from './sprites/plume.js'

const color = '#ff7018'

/** A rocket engine whose jet leaves along +y: shock diamonds in a flame 2.5 units long, and a trail of smoke. */
export const rocketExhaust: EffectConfig = {
  version: 1,
  layers: [
    { name: 'smoke', keepColor: true, rate: 42, rateOverDistance: 3, lifetime: [1.1, 1.9], shape: { type: 'cone', angle: 0.17, radius: 0.08, position: [0, 1.8, 0] }, speed: [3.5, 5.5], size: [1.1, 1.9], opacity: 0.7, angle: [-0.6, 0.6], spin: [-0.8, 0.8], color: '#d8d6d4', forces: [{ type: 'drag', coefficient: 1.6 }], texture: { sprite: 'puff' }, sizeOverLife: [0.25, 0.65, 0.87, 1], opacityOverLife: [
        [0, 0],
        [0.1, 0.9],
        [0.5, 0.6],
        [1, 0],
      ], colorOverLife: [
        [0.05, [3.5, 1.9, 0.9]],
        [0.3, '#fff'],
      ], intensity: 1.5 },
    { name: 'glow', rate: 20, lifetime: 0.15, shape: { type: 'point', position: [0, 0.7, 0] }, speed: 0, size: [2.4, 3], opacity: 0.2, color, space: 'local', texture: halo, intensity: 3, blending: 'additive', opacityOverLife: [0, 1, 0] },
    { name: 'flame', rate: 110, lifetime: [0.16, 0.28], shape: { type: 'cone', angle: 0.035, radius: 0.04 }, speed: [6, 8], size: [0.6, 0.8], opacity: 0.8, color, intensity: 13, space: 'local', texture: plume, flipbook: anyOfFour, flip: [0.5, 0], aspect: 1, anchor: [0.5, 0], stretch: 0.1, sizeOverLife: [0.85, 1.2, 1], opacityOverLife: [0.9, 1, 0.8, 0], colorOverLife: ['#fff', '#fed', '#b86'] },
    { name: 'diamonds', keepColor: true, rate: 40, lifetime: 0.075, shape: { type: 'cone', angle: 0 }, speed: [0.1, 0.106], size: 0.3, color: '#6f9dff', intensity: 14, space: 'local', texture: jet, aspect: 1, anchor: [0.5, 0], stretch: 12, opacityOverLife: [0.6, 0.6, 0] },
    { ...streaks, name: 'sparks', rate: 40, lifetime: [0.2, 0.5], shape: { type: 'cone', angle: 0.2, radius: 0.1, position: [0, 0.4, 0] }, speed: [6, 11], size: [0.03, 0.05], color, forces: [{ type: 'drag', coefficient: 1.5 }], stretch: 0.02 },
  ],
}
