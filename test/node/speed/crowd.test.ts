import fc from 'fast-check'
import { Matrix4 } from 'three'
import { expect, test, vi } from 'vitest'
import { readConfig, resolveConfig } from '../../../src/config/resolve.js'
import { FieldControls } from '../../../src/playback/handle.js'
import { ID, STRIDE } from '../../../src/simulation/pool/layout.js'
import { runField } from '../render/fixtures.js'

const crowd = vi.hoisted(() => ({ on: true, births: 0 }))
vi.mock('../../../src/simulation/birth/crowd.js', async (original) => {
  const { stepCrowd } = await original<typeof import('../../../src/simulation/birth/crowd.js')>()
  return {
    stepCrowd(field, from) {
      const before = field.pool.born
      const reached = crowd.on ? stepCrowd(field, from) : from
      crowd.births += field.pool.born - before
      return reached
    },
  }
})

const seldom = (...values) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values))
const emission = fc.record({
  rate: fc.constantFrom(7, 60, 333.3),
  lifetime: fc.constantFrom([0.2, 0.9], 0.004, Infinity),
  speed: seldom([1, 4]),
  size: seldom([0.1, 0.3]),
  color: seldom('orange', ['red', 'blue']),
  opacity: seldom(0.5, [0, 1]),
  angle: seldom(1, [0, 6]),
  spin: seldom(2, [-1, 1]),
  mass: seldom(3, [0.5, 2]),
  velocity: seldom([1, 2, 3], [[-1, 1], 0, 0]),
  inheritVelocity: seldom(0.5),
  shape: seldom(
    { type: 'cone', radius: 0.2 },
    { type: 'points', positions: [0, 1, 0, 1, 0, 0], colors: [1, 0, 0, 0, 1, 0] },
  ),
  delay: seldom(0.13),
  duration: seldom(0.4),
  loop: seldom(true),
  prewarm: seldom(0.5),
  bursts: seldom([{ time: 0.1, count: 3, cycles: 3, interval: 0.2 }]),
  count: seldom(0, 2),
})
const settings = fc.record({
  capacity: seldom(40, 400),
  overflow: seldom('oldest', 'soft'),
  timestep: seldom(0.02),
  paused: seldom(false, false, true),
  forces: seldom([{ type: 'gravity' }, { type: 'drag' }], [{ type: 'turbulence' }], [{ type: 'spring' }]),
})

const changes = {
  move: ({ source }, n) =>
    source.matrixWorld
      .makeRotationZ(n)
      .scale({ x: 1, y: n + 1, z: 2 })
      .setPosition(n, 1, 0),
  pause: ({ source }) => (source.paused = !source.paused),
  stop: ({ source }) => (source.stopped = !source.stopped),
  restart: ({ source }) => source.restart(),
  tune: ({ field, configure }, n) => field.sources.slice(1).forEach((source) => configure(source, n & 1)),
  add: ({ add }) => add(0),
  quality: ({ field }, n) => field.setQuality(n / 3),
  play: ({ controls }) => controls.play(),
  stopAll: ({ controls }) => controls.stop(),
  seek: ({ controls }, n) => controls.seek(n / 10),
}
const frame = fc.tuple(
  fc.constantFrom(1 / 60, 1 / 60, 0, 0.001, 0.1),
  seldom(...Object.keys(changes)),
  fc.nat(5),
)

/** After each frame, the owner and all the bits of every living particle, oldest first. */
function history(given, emissions, frames) {
  const { field, stage } = runField({ ...given, seed: 1, rate: 0 })
  const configs = emissions.map((config) => resolveConfig(readConfig(config)))
  const configure = (source, kind) => source.configure(configs[kind], {})
  const add = (kind) => {
    const source = field.addSource()
    source.matrixWorld = new Matrix4().setPosition(source.index, 0, 0)
    configure(source, kind)
  }
  ;[0, 0, 0, 1, 1, 0].forEach(add)
  const controls = new FieldControls(field, stage)
  return frames.map(([dt, change, n]) => {
    changes[change]?.({ field, controls, add, configure, source: field.sources[n + 1] }, n)
    stage.advance(dt)
    const { pool } = field
    const rows = field.sources.map(({ played, pending }) => [played, pending].join())
    pool.forEach((slot) => {
      const at = slot * STRIDE
      const { record, motion } = pool
      if (pool.lives(slot))
        rows.push(
          [
            pool.owner[slot],
            record.words.slice(at, at + ID + 1),
            motion.floats.slice(at, at + STRIDE),
          ].join(),
        )
    })
    return rows.join('\n')
  })
}

test("whatever is done to its emitters, a crowd's births are the reference's, to the bit", () => {
  const property = fc.property(
    settings,
    fc.tuple(emission, emission),
    fc.array(frame, { minLength: 25, maxLength: 30 }),
    (...given) => {
      const [fast, reference] = [true, false].map((on) => ((crowd.on = on), history(...given)))
      expect(fast).toEqual(reference)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 150 })
  expect(crowd.births).toBeGreaterThan(10_000)
})
