import fc from 'fast-check'
import { Matrix4 } from 'three'
import { afterEach, expect, test, vi } from 'vitest'
import { simd } from '../../../src/features/simd/index.js'
import { LaunchExtents } from '../../../src/render/particles/launch-extents.js'
import { arenaOf } from '../../../src/simd/arena.js'
import { MOTION, RECORD } from '../../../src/simulation/pool/attributes.js'
import { interleave } from '../../../src/simulation/pool/interleave.js'
import { positive, rangeOf } from '../../support/arbitrary-config.js'
import { runField } from '../render/fixtures.js'

const { accelerator } = simd
afterEach(() => void vi.restoreAllMocks())

const some = (entries) => fc.record(entries, { requiredKeys: [] })
const kind = (type: string, entries) => some(entries).map((own) => ({ type, ...own }))
const round = { radius: positive(3), surface: fc.boolean(), thickness: positive(1), arc: positive(7) }
const shape = fc.oneof(
  kind('point', {}),
  ...['sphere', 'hemisphere', 'disc'].map((type) => kind(type, round)),
  kind('cone', { ...round, angle: positive(Math.PI), length: positive(3) }),
  kind('box', { size: fc.tuple(positive(3), positive(3), positive(3)) }),
  // These have no twin.
  fc.constantFrom(
    { type: 'torus' },
    { type: 'cone', fan: true, radius: 1 },
    { type: 'box', surface: true },
    { type: 'disc', direction: 'outward' },
    { type: 'sphere', position: [1, 2, 3], randomDirection: 0.5 },
    { type: 'disc', order: 'sweep' },
    { type: 'line', order: 'even' },
  ),
)
const style = some({
  speed: rangeOf(-9, 9),
  size: rangeOf(0, 2),
  velocity: fc.tuple(rangeOf(-3, 3), rangeOf(-3, 3), rangeOf(-3, 3)),
  inheritVelocity: positive(2),
  opacity: rangeOf(0, 1),
  color: fc.constantFrom('red', ['red', 'teal', 'gold'], { between: ['red', 'blue'] }),
  angle: rangeOf(-3, 3),
  spin: rangeOf(-3, 3),
  mass: rangeOf(0.5, 2),
  data: fc.constant([[0, 1]]),
  colliders: fc.constant([{ type: 'plane' }]),
  capacity: fc.constantFrom(300, 1000),
  overflow: fc.constantFrom('skip', 'oldest'),
})

/** Every column of every living particle, after each of some steps in which the ring wraps. */
function play(config, moves: boolean): number[] {
  const { field, pool, backend, step } = runField(config)
  const matrixWorld = new Matrix4()
  field.attachTo({ matrixWorld, onError: console.error })
  const values = []
  for (let i = 0; i < 6; i++) {
    const turn = moves ? i : 1
    matrixWorld
      .makeRotationX(turn)
      .multiply(new Matrix4().makeScale(1, 2 + turn, 3))
      .setPosition(turn, 2, 3)
    step(0.07)
    values.push(backend.alive)
    // Adding 0 makes −0 the same as 0.
    for (const attribute of pool.attributes)
      pool.forEach((slot) =>
        values.push(pool.column(attribute)[attribute.integer ? 'words' : 'floats'][slot] + 0),
      )
  }
  return values
}

test('births in SIMD are the very particles that the reference gives', () => {
  const twin = accelerator.births
  const births = vi.spyOn(accelerator, 'births')
  const property = fc.property(shape, style, fc.integer(), fc.boolean(), (shape, style, seed, moves) => {
    const config = { rate: 1500, bursts: [{ count: 131 }], lifetime: [0.05, 0.2], seed, shape, ...style }
    births.mockImplementation(() => false)
    const expected = play(config, moves)
    births.mockClear().mockImplementation(twin)
    const found = play(config, moves)
    expect(births).toHaveReturnedWith(true)
    const wrong = expected.findIndex((value, i) => value !== found[i])
    expect([found.length, found[wrong]]).toEqual([expected.length, expected[wrong]])
  })
  fc.assert(property, { seed: 1, numRuns: 80 })
})

const fountain = { rate: 5000, lifetime: [0.1, 0.5], speed: [1, 5], forces: [{ type: 'gravity' }], seed: 1 }

test('the SIMD interleave lays out what the reference does', () => {
  const { pool, step } = runField(fountain)
  step(0.3)
  const values = [{ name: 'unused', initial: 7 }, ...MOTION.slice(0, 5)]
  for (const attributes of [RECORD, MOTION, values]) {
    const expected = new Int32Array(8 * 101)
    interleave(pool, attributes, 3, 101, expected, 8)
    const found = accelerator.interleave(pool, attributes, 3, 101, 8).words
    expect(expected.map((_, i) => (i % 8 < attributes.length ? found[i] : 0))).toEqual(expected)
  }
})

test.each([1, [0.5, 2]])("the SIMD extent of launches is the reference's, with a mass of %s", (mass) => {
  const { field, pool, step } = runField({
    ...fountain,
    mass,
    forces: [{ type: 'wind', velocity: [1, 2, 3] }],
  })
  const measure = vi.spyOn(accelerator, 'measure')
  const paths = [accelerator, undefined].map((twin) => ({ twin, launches: new LaunchExtents() }))
  for (let i = 0; i < 20; i++) {
    step(0.0731)
    const [found, expected] = paths.map(({ twin, launches }) => {
      const extent = new Float64Array(7)
      launches.measure(pool, field.settings.closedForm, extent, undefined, twin)
      return extent
    })
    expected.forEach((value, part) => expect(found[part]).toBeCloseTo(value, 5))
  }
  expect(measure).toHaveReturnedWith(true)
})

test('a small field in closed form stays out of WebAssembly, and a large one is there before its first frame', () => {
  const inArena = (config) => !!arenaOf(runField(config).pool.memory)
  expect([{ rate: 50 }, { rate: 5000 }, { bursts: [{ count: 200 }] }].map(inArena)).toEqual([
    false,
    true,
    true,
  ])
})
