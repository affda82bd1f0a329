import { createSimulation } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'
import { hasSimd } from '../../../src/simd/kernel.js'

// A policy cannot be taken back, so this test has a file, and with it a page, of its own.
test('under a content security policy that forbids WebAssembly, particles fall by g t² / 2 all the same', () => {
  const policy = { httpEquiv: 'Content-Security-Policy', content: "script-src 'self' 'unsafe-inline'" }
  document.head.append(Object.assign(document.createElement('meta'), policy))
  const simulation = createSimulation({ count: 1, forces: [{ type: 'gravity' }], closedForm: false })
  simulation.step(1)
  expect(hasSimd()).toBe(false)
  expect(simulation.snapshot()[0].position[1]).toBeCloseTo(-4.9, 4)
})
