// Writes three.quarks' files.
import type { Values } from './unity-files.js'

export const value = (value: number) => ({ type: 'ConstantValue', value })
export const between = (a: number, b: number) => ({ type: 'IntervalValue', a, b })
export const bezier = (p0: number, p1: number, p2: number, p3: number) => ({
  type: 'PiecewiseBezier',
  functions: [{ start: 0, function: { p0, p1, p2, p3 } }],
})
export const bursts = (count: number) => [
  { time: 0, count: value(count), probability: 1, cycle: 1, interval: 0.01 },
]

/** By default: one burst from a point, which lives for 2 seconds. */
export const emitter = (ps: Values = {}, node: Values = {}): Values => ({
  type: 'ParticleEmitter',
  uuid: 'emitter',
  name: 'sparks',
  ...node,
  ps: {
    version: '3.0',
    duration: 5,
    looping: false,
    shape: { type: 'point' },
    startLife: value(2),
    startSpeed: between(2, 4),
    startSize: value(1),
    startRotation: value(0),
    startColor: { type: 'ConstantColor', color: { r: 1, g: 1, b: 1, a: 1 } },
    emissionOverTime: value(0),
    emissionOverDistance: value(0),
    emissionBursts: bursts(2000),
    instancingGeometry: 'plane',
    renderMode: 0,
    rendererEmitterSettings: {},
    startTileIndex: value(0),
    behaviors: [],
    ...ps,
  },
})

export const quarksFile = (children: Values[], more: Values = {}): string =>
  JSON.stringify({
    metadata: { version: 4.6, type: 'Object', generator: 'Object3D.toJSON' },
    geometries: [{ uuid: 'plane', type: 'PlaneGeometry', width: 1, height: 1 }],
    ...more,
    object: { type: 'Group', uuid: 'root', children },
  })
