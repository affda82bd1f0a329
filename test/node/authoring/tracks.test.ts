import type { EffectConfig } from 'r3f-particle-kit'
import { createSimulation } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'
import { asEffect, presetTable } from '../../../src/editor/preset-table.js'
import { playheadOf, scheduleOf } from '../../../src/editor/tracks.js'
import { effectTargets, listing } from './listing.js'

function schedule(layers: EffectConfig['layers']) {
  const targets = effectTargets('fx', { version: 1, layers })
  return scheduleOf(listing(targets), targets[0])
}

const shell = { name: 'shell', bursts: [{ time: 0.5, count: 1 }], lifetime: 1 }
const fed = { name: 'fed', rate: 0, lifetime: 2 }

const oneShots: Record<string, [length: number, EffectConfig['layers']]> = {
  'a delayed stream': [3.5, [{ name: 'a', rate: 200, delay: 1, duration: 2, lifetime: 0.5 }]],
  'cycles that the duration cuts short': [
    2.5,
    [{ name: 'a', bursts: [{ count: 1, cycles: 9 }], duration: 2, lifetime: 0.5 }],
  ],
  'a prewarm': [2, [{ name: 'a', rate: 200, duration: 2, prewarm: 1, lifetime: 1 }]],
  'a slower layer': [4, [shell, { name: 'a', bursts: [{ count: 1 }], timeScale: 0.5 }]],
  'births on death': [3.5, [{ ...shell, subEmitters: [{ on: 'death', field: 'fed' }] }, fed]],
  'births on birth, with their own lifetime': [
    3.5,
    [{ ...shell, subEmitters: [{ on: 'birth', field: 'fed', lifetime: 3 }] }, fed],
  ],
  'a play on death': [
    4.5,
    [
      { ...shell, subEmitters: [{ on: 'death', field: 'fed', play: true }] },
      { ...fed, bursts: [{ time: 1, count: 1 }] },
    ],
  ],
}

test.each(Object.entries(oneShots))(
  'the timeline ends with the last death: %s',
  (_name, [length, layers]) => {
    expect(schedule(layers)).toMatchObject({ length })
    const simulation = createSimulation({ version: 1, layers })
    const aliveAt = (time: number) => (simulation.seek(time), simulation.alive)
    expect(aliveAt(length - 0.05)).toBeGreaterThan(0)
    expect(aliveAt(length + 0.05)).toBe(0)
  },
)

test('no preset that ends outlives its timeline', () => {
  const ending = presetTable.map(asEffect).filter(({ layers }) => !schedule(layers).period)
  expect(ending.length).toBeGreaterThan(0)
  for (const effect of ending) {
    const simulation = createSimulation(effect)
    simulation.seek(schedule(effect.layers).length + 0.05)
    expect(simulation.alive).toBe(0)
  }
})

test('a loop’s timeline is one turn, round which the playhead goes', () => {
  const looped = schedule([{ ...shell, delay: 1, duration: 2, loop: true }])
  expect([looped.length, ...[0.5, 2.5, 3.5, 6.5].map((time) => playheadOf(looped, time))]).toEqual([
    3, 0.5, 2.5, 1.5, 2.5,
  ])
})
