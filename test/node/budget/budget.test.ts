// Work is counted here, not timed: each effect must end in an error or a warning, having done a bounded amount.
import { createSimulation, ParticleConfigError, parseEffect, presets } from 'r3f-particle-kit/core'
import { afterEach, expect, test, vi } from 'vitest'
import { CpuBackend } from '../../../src/simulation/cpu-backend.js'
import { play } from '../simulation/support.js'
import { effects } from './hostile.js'

afterEach(() => void vi.restoreAllMocks())
const open = (name) => createSimulation(parseEffect(JSON.stringify({ version: 1, layers: effects[name] })))
const warnings = () => vi.spyOn(console, 'warn').mockImplementation(() => {})

test.each([
  ['a prewarm that is too long', 'prewarm'],
  ['a prewarm spread over 64 layers', 'prewarm'],
  ['64 layers of the largest capacity', 'capacity'],
])('%s is refused, and none of it runs', (name, path) => {
  const { step } = CpuBackend.prototype
  let latest = 0
  vi.spyOn(CpuBackend.prototype, 'step').mockImplementation(function (this: CpuBackend) {
    step.call(this)
    latest = Math.max(latest, this.now, -this.pool.columns.birth[0])
  })
  expect(() => open(name)).toThrow(
    expect.objectContaining({ constructor: ParticleConfigError, path: expect.stringContaining(path) }),
  )
  expect(latest).toBe(0)
})

test('a time spread over 64 layers is refused', () => {
  warnings()
  expect(() => open('a time spread over 64 layers')).toThrow(/time.*too far/)
})

test('a chain of 40 layers with two links each starts, and plays', () => {
  expect(play(open('a chain of 40 layers with two links each'), 1).alive).toBe(0)
})

test.each([
  'the same chain, set off',
  'a chain with a fan-out of 100',
  'a chain of plays',
  'a tiny timestep at a high timeScale',
  'a thousand updates a second',
  '64 layers that grow, with long trails',
])('%s is cut down with a warning, within the memory of 1.5 GB', (name) => {
  const warn = warnings()
  const simulation = play(open(name), 0.2)
  expect(simulation.alive).toBeGreaterThan(0)
  const messages = warn.mock.calls.map(([message]) => message)
  expect(messages.filter((message) => /more work|MB|plays/.test(message))).not.toEqual([])
  expect(messages.filter((message) => message.includes('more work')).length).toBeLessThanOrEqual(1)
  expect(process.memoryUsage().rss).toBeLessThan(1.5e9)
})

test('real effects are far within the budgets', () => {
  const warn = warnings()
  const storm = {
    rate: 200_000,
    timestep: 1 / 240,
    forces: [{ type: 'turbulence' }],
    colliders: [{ type: 'plane' }],
  }
  // A life ends 10 µs early, so this one lasts for 49,999.5 births.
  expect(play(createSimulation({ ...storm, lifetime: 0.2500075 }), 0.4).alive).toBe(50_000)
  const battle = createSimulation({ ...presets.explosion, autoPlay: false })
  for (let i = 0; i < 300; i++) battle.spawn()
  play(battle, 0.2)
  expect(warn).not.toHaveBeenCalled()
})
