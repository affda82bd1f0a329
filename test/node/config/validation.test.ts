import { createSimulation, ParticleConfigError } from 'r3f-particle-kit/core'
import { Color, Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { fullKit } from '../../../src/features/full-kit.js'

const resolve = (config, previous?) => fullKit.resolve(fullKit.read(config), previous)

test.each([
  [
    { forces: [{ type: 'drag' }, { type: 'gravty' }] },
    'forces[1].type: "gravty" is not a force; did you mean "gravity"?',
  ],
  [{ rate: NaN }, 'rate: NaN is not a number from 0 to'],
  [{ rate: -1 }, 'rate: -1 is not a number from 0 to'],
  [{ rate: '5' }, 'rate: "5" is not a number'],
  [{ gravity: -9.8 }, 'gravity: "gravity" is a force, not an option; write forces: [{ type: "gravity" }]'],
  [{ lifetme: 1 }, 'lifetme: "lifetme" is not an option; did you mean "lifetime"?'],
  [{ size: [2, 1] }, 'size: [2, 1] is not a number from 0 to 1e+9, or [min, max] of those with min ≤ max'],
  [{ lifetime: [1, Infinity] }, 'lifetime: [1, Infinity]'],
  [{ mass: 0 }, 'mass: 0 is not a number from 0.000000001'],
  [{ count: 1.5 }, 'count: 1.5 is not a whole number'],
  [{ capacity: 5_000_001 }, 'capacity: 5000001 is not a whole number from 0 to 5,000,000'],
  [
    { blending: 'overlay' },
    'blending: "overlay" is not a blending mode; use one of normal, additive, multiply',
  ],
  [
    { shape: { type: 'sphere', raduis: 1 } },
    'shape.raduis: "raduis" is not an option of "sphere"; did you mean "radius"?',
  ],
  [{ shape: 'cone' }, 'shape: "cone" is not a shape, which is an object with a type'],
  [{ shape: { type: 'mesh' } }, 'needs a mesh or a geometry'],
  [{ shape: { type: 'points', positions: [1, 2] } }, 'shape.positions: [1, 2]'],
  [
    { shape: { type: 'points', positions: [1, 2, 3], colors: ['red', 'blue'] } },
    'one colour for each of the 1 positions',
  ],
  [{ bursts: [{ time: 1 }] }, 'bursts[0].count: undefined is not allowed; a burst needs this value'],
  [{ forces: { type: 'gravity' } }, 'forces: { type: "gravity" } is not a list'],
  [
    { colliders: [{ type: 'plane', normal: [0, 0, 0] }] },
    'colliders[0].normal: [0, 0, 0] is not a direction',
  ],
  [{ colliders: [{ type: 'heightfield', heights: [1, 2, 3] }] }, 'has 3 heights'],
  [{ forces: [{ type: 'spring', stiffness: 2e5 }], mass: 0.1 }, 'forces[0].stiffness: 200000 is too stiff'],
  [{ color: 'redd' }, 'color: "redd" is not a colour'],
  [{ color: [0xff0000, 0x00ff00] }, 'write hex colours as strings'],
  [{ colorOverLife: [0xff0000, 0x00ff00, 0x0000ff] }, 'write hex colours as strings'],
  [
    {
      sizeOverLife: [
        [0.5, 1],
        [0.2, 0],
      ],
    },
    'with t rising from 0 to 1',
  ],
  [{ texture: { sprite: 'sprak' } }, 'did you mean "spark"?'],
  [{ preset: 'fountian' }, 'preset: "fountian" is not a preset; did you mean "fountain"?'],
  [{ preset: 'campfire' }, 'play it with <Effect>'],
  [JSON.parse('{ "__proto__": { "rate": 1 } }'), '"__proto__" is not an option'],
  [null, 'null is not an object of options'],
])('%j is refused', (config, message) => {
  expect(() => createSimulation(config as never)).toThrow(ParticleConfigError)
  expect(() => createSimulation(config as never)).toThrow(message)
})

test('colours are read as fiber reads them', () => {
  const { r, g, b } = new Color('#c86432')
  for (const color of ['#c86432', 0xc86432, 'rgb(200, 100, 50)', new Color('#c86432'), [r, g, b]]) {
    expect(resolve({ color }).color).toEqual([[r, g, b]])
  }
  expect(resolve({ color: ['red', [0, 0, 4]] }).color).toEqual([
    [1, 0, 0],
    [0, 0, 4],
  ])
  expect(resolve({ colorOverLife: ['red', 'blue'] }).colorOverLife).toEqual([
    [0, [1, 0, 0]],
    [1, [0, 0, 1]],
  ])
})

test('some defaults depend on what is given, and undefined is not given', () => {
  expect(resolve({ count: undefined })).toMatchObject({
    rate: [20, 20],
    speed: [1, 1],
    lifetime: [2, 2],
    mass: [1, 1],
  })
  expect(resolve({ count: 5 })).toMatchObject({ rate: [0, 0], speed: [0, 0], lifetime: [Infinity, Infinity] })
  expect(resolve({ bursts: [], velocity: new Vector3(), lifetime: null })).toMatchObject({
    rate: [0, 0],
    speed: [0, 0],
    lifetime: [Infinity, Infinity],
  })
})

test('configs are compared by value, and a normal form reads back as itself', () => {
  const literal = () => ({
    forces: [{ type: 'gravity', acceleration: new Vector3(0, 1, 0) }],
    sizeOverLife: [0, 1],
    color: 'teal',
  })
  const first = resolve(literal())
  expect(resolve(literal(), first)).toBe(first)
  expect(resolve(first, first)).toBe(first)
  expect(resolve({ ...literal(), rate: 1 }, first).forces).toBe(first.forces)
})

test('a curve over an endless life gets one warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  createSimulation({ count: 1, sizeOverLife: [0, 1] }).step(1)
  expect(warn.mock.calls).toEqual([[expect.stringContaining('sizeOverLife is not applied')]])
  warn.mockRestore()
})
