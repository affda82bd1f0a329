import { runInNewContext } from 'node:vm'
import { afterEach, expect, test, vi } from 'vitest'

/** The kit as a new page has it: with no kernel loaded yet. */
async function freshKit() {
  vi.resetModules()
  return import('r3f-particle-kit/core')
}

afterEach(() => {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})

const { CompileError } = WebAssembly
const lackingSimd = {
  Module: function () {
    throw new CompileError('Invalid opcode 0xfd')
  },
}
/** Refuses through the same hook of V8's as a content security policy does. */
const forbidden = runInNewContext('WebAssembly', {}, { contextCodeGeneration: { wasm: false } })

test.each([
  ['is missing', undefined],
  ['lacks SIMD', lackingSimd],
  ['is forbidden', forbidden],
])(
  'where WebAssembly %s, particles fall by g t² / 2 all the same and nothing is logged',
  async (_, engine) => {
    const { createSimulation } = await freshKit()
    const { hasSimd } = await import('../../../src/simd/kernel.js')
    const logs = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')]
    vi.stubGlobal('WebAssembly', engine)
    const simulation = createSimulation({ count: 1, forces: [{ type: 'gravity' }], closedForm: false })
    simulation.step(1)
    expect(hasSimd()).toBe(false)
    expect(simulation.snapshot()[0].position[1]).toBeCloseTo(-4.9, 4)
    for (const log of logs) expect(log).not.toHaveBeenCalled()
  },
)

test('a refusal is not asked for again on each frame', async () => {
  const { createSimulation } = await freshKit()
  const Module = vi.fn(function () {
    throw new Error('Refused')
  })
  vi.stubGlobal('WebAssembly', { Module })
  createSimulation({ count: 1, closedForm: false }).step(1)
  expect(Module).toHaveBeenCalledTimes(1)
})

/** Counts the memories that are made from now on, and refuses any beyond the `most`. */
function countMemories(most = Infinity) {
  const { Instance, Module, Memory } = WebAssembly
  const make = vi.fn(function (descriptor) {
    if (make.mock.calls.length > most) throw new RangeError('could not allocate memory')
    return new Memory(descriptor)
  })
  const compile = vi.fn(function (bytes) {
    return new Module(bytes)
  })
  vi.stubGlobal('WebAssembly', { Module: compile, Instance, Memory: make })
  return { make, compile }
}

test('a closed form compiles nothing, and 300 stepped fields share one memory', async () => {
  const { createSimulation } = await freshKit()
  const { make, compile } = countMemories()
  createSimulation({ forces: [{ type: 'gravity' }] }).step(0.1)
  expect([compile.mock.calls.length, make.mock.calls.length]).toEqual([0, 0])
  for (let i = 0; i < 300; i++) createSimulation({ count: 5, forces: [{ type: 'turbulence' }] }).step(0.02)
  // The kernel and the turbulence.
  expect([compile.mock.calls.length, make.mock.calls.length]).toEqual([2, 1])
})

test('when the browser has no more memories to give, particles fall by g t² / 2 all the same', async () => {
  const { createSimulation } = await freshKit()
  const { make } = countMemories(0)
  const simulation = createSimulation({ count: 1, forces: [{ type: 'gravity' }], closedForm: false })
  simulation.step(1)
  expect(simulation.snapshot()[0].position[1]).toBeCloseTo(-4.9, 4)
  // For the empty pool and for its one growth, and not in each of the 30 steps.
  expect(make).toHaveBeenCalledTimes(2)
})
