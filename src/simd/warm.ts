import type { Accelerator } from '../simulation/motion/accelerator.js'
import { bind, kernelOf, MIN_RUN } from './kernel.js'
import { hasTwins, writeForces } from './write-physics.js'

/** A rate is taken to be drawn at so many frames a second, and a pool to be filled once in each second. */
const FRAME_RATE = 60

const called = /* @__PURE__ */ new WeakSet<object>()

/** V8 compiles a function at its first call. With no arguments, each has no particles to work on. */
function callEach(exports: object): void {
  if (!called.has(exports)) for (const call of Object.values(exports)) call()
  called.add(exports)
}

export const warm: Accelerator['warm'] = (pool, { config, physics, closedForm }) => {
  const { count, rate, bursts } = config
  const run = Math.max(
    count,
    Math.max(rate[1], pool.slots) / FRAME_RATE,
    ...bursts.map((burst) => burst.count[1]),
  )
  const arena = config.simulate === 'cpu' && (!closedForm || run >= MIN_RUN) && bind(pool)
  if (!arena) return
  callEach(kernelOf(arena))
  if (closedForm || !hasTwins(physics)) return
  // That bakes the forces' tables.
  writeForces(arena, physics, pool)
  for (const { simd } of physics.sampled) callEach(arena.exportsOf(simd!.binary))
}
