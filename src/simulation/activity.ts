import type { Source } from './birth/source.js'
import type { Field } from './field.js'
import { presentState } from './motion/particle-state.js'
import { ANGLE_SPIN, LIFETIME, STRIDE } from './pool/layout.js'
import { FREE } from './pool/ring.js'

/** Slower than this, in units a second, a particle counts as still. */
const STILL = 1e-4
const state = new Float64Array(6)

/** Whether more time would change anything, going by this instant: a birth, a death, a move or a turn. */
export function isStirring(field: Field): boolean {
  const { pool, sources, events } = field
  if (field.remote?.occupied) return true
  for (let index = 0; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (pool.owner[slot] === FREE) continue
    if (pool.record.floats[slot * STRIDE + LIFETIME] < Infinity) return true
    if (pool.record.words[slot * STRIDE + ANGLE_SPIN] >>> 16) return true
    presentState(pool, slot, field.closedForm, state)
    if (Math.abs(state[3]) + Math.abs(state[4]) + Math.abs(state[5]) > STILL) return true
  }
  // A timeline that has yet to end must run on even with no births left, for `onComplete`.
  const running = (source?: Source): boolean =>
    !!source &&
    !source.paused &&
    (source.pending || (!source.finished && source.config.duration < Infinity && !source.config.loop))
  return sources.some(running) || events.incoming.some((link) => link.queue.count > 0)
}

/** Whether nothing is alive and nothing more will be born, short of an `emit`. */
export function isSpent(field: Field): boolean {
  const { pool, sources, events } = field
  if (pool.span > 0 || field.remote?.occupied) return false
  for (let i = 0; i < sources.length; i++) if (sources[i]?.finished === false) return false
  return events.incoming.every(({ queue, origin }) => queue.count === 0 && isSpent(origin))
}

const hasPlayed = (source?: Source): boolean =>
  !!source && (source.played || source.stopped || source.field.stopped || source.timeline.ended)

/** Whether a field has played and is over. An empty pool that only waits for `emit` has not played. */
export function isComplete(field: Field): boolean {
  return isSpent(field) && (field.pool.born > 0 || field.sources.some(hasPlayed))
}

/** The same for one emitter of a shared field. */
export function isSourceComplete(source: Source): boolean {
  if (!source.finished || !hasPlayed(source) || source.field.remote?.holds(source)) return false
  const { pool } = source.field
  for (let index = pool.span - 1; index >= 0; index--) {
    const slot = pool.slotAt(index)
    if (pool.owner[slot] >> 1 === source.index && pool.lives(slot)) return false
  }
  return true
}
