import type { EffectConfig } from '../effects/effect.js'
import { streaks, tongue } from './parts.js'
import { halo } from './sprites/halo.js'
import { jet } from './sprites/jet.js'
import { plume } from './sprites/plume.js'

const color = '#ff7018'

/** A rocket engine whose jet leaves along +y: shock diamonds in a flame 2.5 units long, and a trail of smoke. */
export const rocketExhaust: EffectConfig = {
  version: 1,
  layers: [
    { name: 'smoke', keepColor: true, rate: 42, rateOverDistance: 3, lifetime: [1.2, 2.2], shape: { type: 'cone', angle: 0.13, radius: 0.08, position: [0, 1.6, 0] }, speed: [4, 6.5], size: [1.1, 1.9], opacity: 0.55, angle: [-0.6, 0.6], spin: [-0.8, 0.8], color: '#d8d6d4', forces: [{ type: 'drag', coefficient: 1.2 }], texture: { sprite: 'puff' }, sizeOverLife: [0.25, 0.62, 0.9, 1.15], opacityOverLife: [
        [0, 0],
        [0.1, 0.9],
        [0.5, 0.6],
        [1, 0],
      ], colorOverLife: [
        [0.05, [3.5, 1.9, 0.9]],
        [0.3, '#fff'],
      ], intensity: 1.5 },
    { name: 'glow', rate: 20, lifetime: 0.15, shape: { type: 'point', position: [0, 0.7, 0] }, speed: 0, size: [2.4, 3], opacity: 0.45, color, space: 'local', texture: halo, intensity: 1, blending: 'additive', opacityOverLife: [0, 1, 0] },
    { ...streaks, name: 'sparks', rate: 40, lifetime: [0.2, 0.5], shape: { type: 'cone', angle: 0.2, radius: 0.1, position: [0, 0.4, 0] }, speed: [6, 11], size: [0.03, 0.05], color, forces: [{ type: 'drag', coefficient: 1.5 }], stretch: 0.02 },
{ ...tongue, name: 'flame', rate: 110, lifetime: [0.14, 0.3], shape: { type: 'cone', angle: 0.035, radius: 0.04 }, speed: [6, 8], size: [0.5, 0.72], opacity: 0.8, color, intensity: 13, space: 'local', texture: plume, stretch: 0.1, sizeOverLife: [0.85, 1.2, 1], opacityOverLife: [0.9, 1, 0.8, 0], colorOverLife: [[1.1, 1.2, 1.2], [1.4, 1.6, 1.4], [0.75, 0.6, 0.5], [0.4, 0.2, 0.15]] },
    { name: 'diamonds', keepColor: true, rate: 40, lifetime: 0.075, shape: { type: 'cone', angle: 0 }, speed: [0.1, 0.106], size: 0.38, color: '#8fb4ff', intensity: 11, space: 'local', texture: jet, aspect: 1, anchor: [0.5, 0], stretch: 14, opacityOverLife: [0.8, 0.8, 0] },
    
  ],
}
