import { createSimulation, type Simulation } from 'r3f-particle-kit/core'
import { expect } from 'vitest'

export type Config = Parameters<typeof createSimulation>[0]

export function play(simulation: Simulation, seconds: number, hz = 60) {
  for (let frame = Math.round(seconds * hz); frame > 0; frame--) simulation.step(1 / hz)
  return simulation
}

export const played = (config: Config, seconds: number, hz = 60) =>
  play(createSimulation({ seed: 1, ...config }), seconds, hz)

/** A simulation of one particle that never dies. */
export function launch(config: Config, position = [0, 0, 0], velocity = [0, 0, 0]) {
  const simulation = createSimulation({ seed: 1, rate: 0, lifetime: Infinity, ...config })
  simulation.emit(1, { position, velocity } as never)
  return simulation
}

export const only = (simulation: Simulation) => simulation.snapshot()[0]
export const length = (vector: readonly number[]) => Math.hypot(...vector)
export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length

export function expectNear(actual: readonly number[], expected: readonly number[], tolerance: number) {
  expect(actual).toHaveLength(expected.length)
  const error = Math.max(0, ...expected.map((value, i) => Math.abs(actual[i] - value)))
  expect(error, `${actual.slice(0, 6)} against ${expected.slice(0, 6)}`).toBeLessThanOrEqual(tolerance)
}

/** Kolmogorov and Smirnov's test, at the 0.1 % level, that values are uniform from 0 to 1. */
export function expectUniform(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b)
  expect(sorted[0]).toBeGreaterThan(-1e-5)
  expect(sorted.at(-1)).toBeLessThan(1 + 1e-5)
  expect(Math.max(...sorted.map((value, i) => Math.abs(value - i / sorted.length)))).toBeLessThan(
    1.95 / Math.sqrt(sorted.length),
  )
}
