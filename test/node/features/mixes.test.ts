// Draws random mixes of the features' examples, so that a new feature joins by itself. MIXES=2000 makes a long sweep of it.
import fc from 'fast-check'
import { Euler, Matrix4, Quaternion, Vector3 } from 'three'
import { beforeAll, expect, test, vi } from 'vitest'
import { fullKit } from '../../../src/features/full-kit.js'
import { ParticleConfigError } from '../../../src/values/error.js'
import { simd } from '../../support/simd-switch.js'
import { runField } from '../render/fixtures.js'
import { length } from '../simulation/support.js'

vi.mock('../../../src/simd/step.js', async (original) =>
  (await import('../../support/simd-switch.js')).switched(original),
)
beforeAll(() => vi.spyOn(console, 'warn').mockImplementation(() => {}).mockRestore)

type Example = Record<string, unknown> & { forces?: object[]; colliders?: object[] }

const folders = Object.entries(
  import.meta.glob<Example[]>('../../../src/features/**/examples.ts', { eager: true, import: 'examples' }),
)
const exampleOf = (lists: typeof folders) =>
  fc.noBias(fc.constantFrom(...lists).chain(([, examples]) => fc.constantFrom(...examples)))

/** Later ones win, but forces and colliders add up. */
const merge = (examples: Example[]): Example => ({
  ...Object.assign({}, ...examples),
  forces: examples.flatMap(({ forces = [] }) => forces),
  colliders: examples.flatMap(({ colliders = [] }) => colliders),
})

function isValid(config: Example) {
  try {
    return !!fullKit.resolve(fullKit.read(config))
  } catch (error) {
    if (error instanceof ParticleConfigError) return false
    throw error
  }
}

const timelines = [
  { rate: 50, lifetime: [0.3, 1.2], speed: [0.5, 2] },
  { bursts: [{ time: 0, count: 30 }], lifetime: 2, speed: [0, 3], mass: [0.5, 2] },
  { count: 30, lifetime: [0.4, 0.9], speed: 1 },
  { count: 30 },
]
const tilt = new Quaternion().setFromEuler(new Euler(0.5, 1, -0.3))
const poses = [
  new Matrix4(),
  new Matrix4().makeRotationY(2).setPosition(0.4, 0.3, -0.2),
  new Matrix4().compose(new Vector3(-0.3, 0.5, 0.1), tilt, new Vector3(0.5, 1.5, 1)),
]

const mix = fc.record({
  config: fc
    .tuple(
      fc.constantFrom(...timelines),
      fc.array(exampleOf(folders), { maxLength: 5 }),
      // One of few forces and colliders is likelier to have a closed form.
      fc.array(exampleOf(folders.filter(([path]) => path.includes('/motion/'))), { maxLength: 3 }),
      fc.record({ seed: fc.nat(99), space: fc.constantFrom('world', 'local') }),
    )
    .map(([timeline, any, motion, rest]) => merge([timeline, ...any, ...motion, rest]))
    .filter(isValid),
  pose: fc.nat(poses.length - 1),
  hz: fc.constantFrom(20, 60),
})
type Mix = typeof mix extends fc.Arbitrary<infer Value> ? Value : never

const check = (holds: (each: Mix) => void) =>
  fc.assert(fc.property(mix, holds), {
    seed: 17,
    endOnFailure: true,
    numRuns: Number(process.env.MIXES ?? 80),
  })

/** Plays 0.8 s. `afterFrame` sees each frame. */
function run(
  { config, pose, hz }: Mix,
  changes = {},
  afterFrame?: (played: ReturnType<typeof runField>) => void,
) {
  const played = runField({ ...config, ...changes })
  played.field.attachTo({ matrixWorld: poses[pose], onError: (error) => expect.fail(String(error)) })
  for (let frame = 0; frame < 0.8 * hz; frame++) {
    played.step(1 / hz)
    afterFrame?.(played)
  }
  return played
}

const particlesOf = (...given: Parameters<typeof run>) => run(...given).backend.snapshot()

/** Rounding decides whether the odd particle grazes a collider or wraps, so with those 1 in 10 may differ. */
function expectAlike({ config }: Mix, ...[actual, expected]: ReturnType<typeof particlesOf>[]) {
  const found = new Map(actual.map((particle) => [`${particle.lifetime} ${particle.id}`, particle]))
  const differing = expected.filter(({ id, lifetime, position, velocity }) => {
    const other = found.get(`${lifetime} ${id}`)
    const state = [...position, ...velocity]
    const error = other && [...other.position, ...other.velocity].map((value, i) => value - state[i])
    return !error || length(error) > 1e-3 * (1 + length(state))
  })
  const allowed = config.colliders!.length > 0 || config.wrap ? Math.ceil(expected.length / 10) : 0
  expect(Math.max(differing.length, actual.length - expected.length)).toBeLessThanOrEqual(allowed)
}

test('in any mix of options every particle is finite, and within the culling sphere', () => {
  check(
    (each) =>
      void run(each, {}, ({ field, backend, frame }) => {
        const { center, radius } = frame.bounds.sphere
        const strays = backend.snapshot().filter(({ position, velocity }) => {
          const distance = new Vector3(...position).applyMatrix4(field.space.fromWorld).distanceTo(center)
          return !(distance <= radius + 1e-4 && Number.isFinite(length(velocity)))
        })
        expect(strays).toEqual([])
      }),
  )
})

test('any mix replays to the same bits, after a seek too', () => {
  check((each) => {
    const fixed = { timestep: 1 / each.hz }
    const { field, scheduler, backend, step } = run(each, fixed)
    const first = backend.snapshot()
    expect(particlesOf(each, fixed)).toEqual(first)
    const { time } = field.clock
    for (const goal of [1.6, 0.1, time]) scheduler.groupOf(field).seek(field, goal)
    step(0)
    expect(backend.snapshot()).toEqual(first)
  })
})

test('in any mix the closed form and SIMD give the particles of the reference', () => {
  let closed = 0
  check((each) => {
    simd.on = false
    const reference = particlesOf(each, { closedForm: false })
    simd.on = true
    expectAlike(each, particlesOf(each, { closedForm: false }), reference)
    const { field, backend } = run(each)
    if (!field.settings.closedForm) return
    closed++
    expectAlike(each, backend.snapshot(), reference)
  })
  expect(Math.min(closed, simd.uses)).toBeGreaterThan(5)
})
