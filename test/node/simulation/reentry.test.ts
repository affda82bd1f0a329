// A custom force is the user's code, and runs in the middle of a step.
import { createSimulation } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'
import { expectNear, play } from './support.js'

const lifted = (during: () => void, count = 700) =>
  createSimulation({
    count,
    forces: [
      {
        type: 'custom',
        apply(span) {
          during()
          for (let i = 0; i < span.count; i++) span.ay[i] += 2
        },
      },
    ],
  })

const heights = (simulation) => simulation.snapshot().map(({ position }) => position[1])

test.each([
  ['in TypeScript', [{ type: 'custom', apply() {} }, { type: 'gravity' }]],
  ['in SIMD', [{ type: 'gravity' }]],
])('a force that steps another simulation %s spoils neither', (_, forces) => {
  const inner = createSimulation({
    count: 900,
    forces,
    colliders: [{ type: 'sphere', position: [9, 0, 0] }],
  } as never)
  let steps = 0
  const outer = lifted(() => (inner.step(0.01), steps++))
  expectNear(heights(play(outer, 1)), Array(700).fill(1), 1e-4)
  expectNear(heights(inner), Array(900).fill(-4.9 * (steps / 100) ** 2), 1e-3)
})

test('what a force emits or clears in its own simulation waits for the end of the step', () => {
  const calls = [() => simulation.emit(5000, { position: [0, 7, 0] })]
  const simulation = lifted(() => calls.pop()?.())
  simulation.step(1 / 30)
  expectNear(heights(simulation), [...Array(700).fill(1 / 900), ...Array(5000).fill(7)], 1e-6)
  calls.push(() => simulation.clearParticles())
  simulation.step(1 / 30)
  expect(simulation.alive).toBe(0)
})

test('a force that steps its own simulation gets an error that says so', () => {
  const simulation = lifted(() => simulation.seek(0), 1)
  expect(() => simulation.step(0.01)).toThrow('a custom force cannot step or seek its own particles')
})
