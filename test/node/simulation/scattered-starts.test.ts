import { createSimulation, type ParticleConfig } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'

function born(config: ParticleConfig) {
  const simulation = createSimulation({ seed: 1, bursts: [{ count: 2000 }], ...config })
  simulation.step(1e-6)
  return simulation.snapshot()
}

test('randomPosition moves each start by an even share of its distance, in any direction', () => {
  const starts = born({ speed: 0, shape: { type: 'point', position: [5, 0, 0], randomPosition: 2 } })
  const offsets = starts.map(({ position: [x, y, z] }) => [x - 5, y, z])
  const distances = offsets.map((offset) => Math.hypot(...offset))
  expect(Math.max(...distances)).toBeLessThan(2.001)
  expect(distances.reduce((a, b) => a + b) / 2000).toBeCloseTo(1, 1)
  for (const axis of [0, 1, 2])
    expect(offsets.reduce((sum, each) => sum + each[axis], 0) / 2000).toBeCloseTo(0, 1)
})

test('particles leave each of the points along its own direction, at the start speed', () => {
  const shape = { type: 'points', positions: [1, 0, 0, -1, 0, 0], directions: [0, 5, 0, 0, 0, -0.1] } as const
  for (const { position, velocity } of born({ speed: 3, shape }))
    expect(velocity.map((part) => part + 0)).toEqual(position[0] > 0 ? [0, 3, 0] : [0, 0, -3])
})

test('directions are refused unless there is one for each point, or one for all', () => {
  const shape = {
    type: 'points',
    positions: [0, 0, 0, 1, 1, 1, 2, 2, 2],
    directions: [0, 1, 0, 0, 1, 0],
  } as const
  expect(() => createSimulation({ shape })).toThrow(/shape.directions.*each of the 3 positions/)
})
