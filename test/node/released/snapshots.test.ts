import type { EffectConfig, ParticleConfig } from 'r3f-particle-kit'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import presets from '../../fixtures/released/presets.json'
import recorded from '../../fixtures/released/snapshots.json'
import { runScenario, type Scenario, type Summary } from './scenario.js'

const configs = presets as unknown as Record<string, ParticleConfig | EffectConfig>
const scenarios = recorded as unknown as (Scenario & { expected: Summary[] })[]

/** The fixture has four decimals. The rest is room for 32-bit sums taken in another order. */
const tolerance = (expected: number): number => 2e-4 + 2e-5 * Math.abs(expected)

/** `actual`, with each number that is within the tolerance replaced by the expected one, for a readable diff. */
const snapTo = (actual: number[], expected: number[] = []): number[] =>
  actual.map((value, i) => (Math.abs(value - expected[i]) <= tolerance(expected[i]) ? expected[i] : value))

describe.each([
  ['with', WebAssembly],
  ['without', undefined],
])('%s WebAssembly', (_, engine) => {
  beforeAll(() => {
    vi.resetModules()
    vi.stubGlobal('WebAssembly', engine)
  })
  afterAll(() => void vi.unstubAllGlobals())

  test.each(scenarios.map((scenario) => [scenario.name, scenario] as const))(
    '%s moves as it did in 0.1.0',
    async (_name, { config, actions, expected }) => {
      const summaries = await runScenario(typeof config === 'string' ? configs[config] : config, actions)
      const snapped = summaries.map(({ sample, mean, rms, ...exact }, check) => ({
        ...exact,
        sample: sample.map((row, i) => snapTo(row, expected[check].sample[i])),
        mean: snapTo(mean, expected[check].mean),
        rms: snapTo(rms, expected[check].rms),
      }))
      expect(snapped).toEqual(expected)
    },
  )
})
