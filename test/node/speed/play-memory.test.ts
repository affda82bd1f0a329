import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createSimulation } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

/** Compiled code and its feedback are on the heap too, and go on growing for a while. */
const ALLOWANCE = 1e6

test('100,000 plays in a row leave no more memory than the first thousand, within 10 bytes each', () => {
  const simulation = createSimulation({ autoPlay: false, bursts: [{ count: 2 }], lifetime: 0.1 })
  let ended = 0
  const bytesAfter = (plays: number): number => {
    for (let i = 1; i <= plays; i++) {
      simulation.spawn({ position: [i, 0, 0], onComplete: () => ended++ })
      if (i % 50 === 0) simulation.step(1 / 30)
    }
    simulation.step(1)
    collect()
    collect()
    const { heapUsed, external } = process.memoryUsage()
    return heapUsed + external
  }
  const first = bytesAfter(1000)
  expect(bytesAfter(99_000) - first).toBeLessThan(ALLOWANCE)
  expect([ended, simulation.alive]).toEqual([100_000, 0])
})
