import * as slim from 'r3f-particle-kit/slim'
import { describe, expect, test } from 'vitest'
import { Kit } from '../../../src/config/kit.js'
import * as base from '../../../src/features/base.js'
import { expectNear, launch, length, only, play, played, type Config } from './support.js'

const fly = (config: Config, velocity: number[], seconds: number, hz: number) =>
  only(play(launch(config, [0, 0, 0], velocity), seconds, hz))

describe.each([20, 144])('at %i frames a second', (hz) => {
  test('overLife multiplies gravity', () => {
    // a = −6 t / 2, so v = −1.5 t² and y = −t³ / 2.
    const forces = [{ type: 'gravity', acceleration: [0, -6, 0], overLife: [0, 1] }] as const
    const { position, velocity } = fly({ lifetime: 2, forces }, [0, 0, 0], 1.5, hz)
    expectNear(velocity, [0, -1.5 * 1.5 ** 2, 0], 1e-4)
    expectNear(position, [0, -(1.5 ** 3) / 2, 0], 1.5e-3)
  })

  test('a curve that jumps between two frames gives its exact impulse, and only to its own force', () => {
    const overLife = [
      [0.2651, 1],
      [0.2651, 0],
    ] as const
    const forces = [{ type: 'constant', force: [8, 0, 0], overLife }, { type: 'gravity' }] as const
    expectNear(fly({ lifetime: 2, mass: 2, forces }, [0, 0, 0], 1, hz).velocity, [4 * 0.5302, -9.8, 0], 1e-4)
  })

  test('overLife multiplies drag, at any strength', () => {
    const speedUnder = (coefficient: number) =>
      fly({ lifetime: 2, forces: [{ type: 'drag', coefficient, overLife: [0, 1] }] }, [5, 0, 0], 1, hz)
        .velocity
    expectNear(speedUnder(4), [5 * Math.exp(-1), 0, 0], 1e-4)
    expectNear(speedUnder(1e6), [0, 0, 0], 1e-6)
  })

  test('overLife multiplies a sampled force', () => {
    const pull = (strength: number, overLife?: number[]) =>
      fly(
        { lifetime: 2, forces: [{ type: 'attractor', position: [3, 1, 0], strength, overLife }] },
        [0, 0, 1],
        1,
        hz,
      )
    expectNear(pull(8, [-0.5]).position, pull(-4).position, 1e-5)
  })

  test('the excess over a speed limit decays, and a slower particle is left alone', () => {
    const config = { mass: 3, forces: [{ type: 'speedLimit', speed: 2, coefficient: 3 }] } as const
    const { position, velocity } = fly(config, [6, 8, 0], 1, hz)
    const distance = 2 + (8 * (1 - Math.exp(-3))) / 3
    expectNear([length(velocity)], [2 + 8 * Math.exp(-3)], 1e-4)
    expectNear(position, [0.6 * distance, 0.8 * distance, 0], 1e-4)
    expectNear(fly(config, [1.5, 0, 0], 1, hz).position, [1.5, 0, 0], 1e-5)
  })

  test.each([5, 1e4])('a fall settles at speed + g / %d', (coefficient) => {
    const forces = [{ type: 'speedLimit', speed: 2, coefficient }, { type: 'gravity' }] as const
    expectNear(fly({ forces }, [1, 0, 0], 4, hz).velocity, [0, -2 - 9.8 / coefficient, 0], 1e-3)
  })

  test('overLife multiplies the speed of a limit', () => {
    // v' = −3 (v − 4 + t), from v = 4.
    const forces = [{ type: 'speedLimit', speed: 4, coefficient: 3, overLife: [1, 0] }] as const
    expectNear(
      fly({ lifetime: 4, forces }, [4, 0, 0], 2, hz).velocity,
      [2 + (1 - Math.exp(-6)) / 3, 0, 0],
      2e-3,
    )
  })

  test('quadratic drag slows as v / (1 + q v t / m)', () => {
    const forces = [{ type: 'drag', coefficient: 0, quadratic: 1 }] as const
    const { position, velocity } = fly({ mass: 2, forces }, [10, 0, 0], 2, hz)
    expectNear([position[0], velocity[0]], [2 * Math.log(11), 10 / 11], 2e-3)
  })

  test.each([0.5, 500])(
    'a fall against a quadratic drag of %d follows the hyperbolic tangent',
    (quadratic) => {
      const forces = [{ type: 'drag', coefficient: 0, quadratic }, { type: 'gravity' }] as const
      const terminal = Math.sqrt(9.8 / quadratic)
      const { position, velocity } = fly({ forces }, [0, 0, 0], 1, hz)
      expectNear([velocity[1]], [-terminal * Math.tanh(9.8 / terminal)], 4e-3)
      expectNear([position[1]], [-Math.log(Math.cosh(9.8 / terminal)) / quadratic], 4e-3)
    },
  )
})

test('each particle has its own fixed blend of two curves', () => {
  const forces = [{ type: 'gravity', acceleration: [0, 1, 0], overLife: { between: [[1], [3]] } }] as const
  const config = { bursts: [{ time: 0, count: 200 }], speed: 0, lifetime: 9, forces }
  const [early, late] = [1, 2].map((time) =>
    played(config, time)
      .snapshot()
      .map(({ velocity }) => velocity[1] / time),
  )
  expectNear(early, late, 1e-4)
  expectNear([Math.min(...early), Math.max(...early)], [1, 3], 0.05)
})

test.each([
  ['forceOverLife', { type: 'gravity', overLife: [0, 1] }],
  ['quadraticDrag', { type: 'drag', quadratic: 1 }],
] as const)('a slim build asks for %s by name', (name, force) => {
  const resolve = (features: object[]) => {
    const kit = new Kit([...Object.values(base), ...features] as never[])
    return () => kit.resolve(kit.read({ forces: [force] }))
  }
  expect(resolve([])).toThrow(name)
  expect(resolve([slim[name]])).not.toThrow()
})
