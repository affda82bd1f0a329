import type { EffectConfig } from '../effects/effect.js'
import type { LayerConfig } from '../features/config.js'
import { flare } from './sprites/flare.js'
import { halo } from './sprites/halo.js'
import { armTurn, spiral } from './sprites/spiral.js'

const RADIUS = 3.2
/** Radians a second. */
const TURN = 0.08

/** From the tip of one arm, through the centre, to the tip of the other. */
const points = Array.from({ length: 49 }, (_, i): [number, number, number] => {
  const share = (0.8 * (i - 24)) / 24
  const turn = armTurn(Math.abs(share))
  return [
    +(RADIUS * share * Math.cos(turn)).toFixed(3) + 0,
    0,
    +(-RADIUS * share * Math.sin(turn)).toFixed(3) + 0,
  ]
})
const arms = { type: 'curve', points, scale: [1, 0.25, 1] } as const

const stars = {
  opacity: [0.15, 0.8],
  intensity: 1.2,
  space: 'local',
  orbit: { speed: TURN },
  blending: 'additive',
} satisfies LayerConfig

/** A spiral galaxy 6 units across that turns about +y, with a haze of its own so that it shows on a light page too. */
export const galaxy: EffectConfig = {
  version: 1,
  layers: [
    {
      name: 'disc',
      count: 1,
      shape: { type: 'disc', radius: 0 },
      size: 2 * RADIUS,
      spin: TURN,
      intensity: 1.5,
      space: 'local',
      texture: spiral,
      facing: 'flat',
    },
    {
      ...stars,
      name: 'field',
      count: 2000,
      shape: { type: 'sphere', radius: 0.9 * RADIUS, scale: [1, 0.06, 1] },
      size: [0.006, 0.02],
      color: ['#ffe2bd', '#fff', '#b9c8ff'],
    },
    {
      ...stars,
      name: 'arms',
      count: 4500,
      shape: { ...arms, randomPosition: 0.38 },
      size: [0.005, 0.024],
      color: ['#8fb0ff', '#c4d6ff', '#fff'],
    },
    {
      ...stars,
      name: 'nebulae',
      keepColor: true,
      count: 130,
      shape: { ...arms, randomPosition: 0.2 },
      size: [0.1, 0.3],
      opacity: [0.4, 0.9],
      color: ['#ff3d8b', '#ff5ca8', '#3d9bff'],
      texture: halo,
      intensity: 1.2,
      blending: 'additive',
    },
    {
      ...stars,
      name: 'giants',
      count: 70,
      shape: { ...arms, randomPosition: 0.6 },
      size: [0.06, 0.18],
      opacity: [0.6, 1],
      color: ['#cfe0ff', '#fff', '#ffd9ae'],
      intensity: 6,
      texture: flare,
    },
    {
      ...stars,
      name: 'bulge',
      keepColor: true,
      count: 900,
      shape: { type: 'sphere', radius: 0.3, randomPosition: 0.45, scale: [1, 0.45, 1] },
      size: [0.008, 0.022],
      color: '#ffd9a0',
    },
    {
      name: 'core',
      keepColor: true,
      count: 1,
      size: 1.7,
      aspect: 1.25,
      color: '#ffc98a',
      intensity: 4,
      opacity: 1,
      space: 'local',
      texture: halo,
    },
  ],
}
