import type { Source } from './birth/source.js'
import type { AnyField } from './field.js'

/** A timeline that has yet to end must run on even with no births left, for `onComplete`. */
const isRunning = (source?: Source): boolean =>
  !!source &&
  !source.paused &&
  (source.pending || (!source.finished && source.config.duration < Infinity && !source.config.loop))

/** Whether more time would change anything, going by this instant: a birth, a death, a move or a turn. */
export function isChanging({ backend, sources, incoming, plays }: AnyField): boolean {
  return (
    plays.starting ||
    backend.changing ||
    sources.some(isRunning) ||
    incoming.some((link) => link.queue.count > 0)
  )
}

function isQuiet({ backend, sources, incoming }: AnyField): boolean {
  if (backend.occupied) return false
  for (let i = 0; i < sources.length; i++) if (sources[i]?.finished === false) return false
  for (let i = 0; i < incoming.length; i++) if (incoming[i].queue.count > 0) return false
  return true
}

/** Whether nothing is alive and nothing more will be born, short of an `emit`. */
export function isSpent(field: AnyField): boolean {
  return isQuiet(field) && field.upstream.every(isQuiet)
}

const hasPlayed = (source?: Source): boolean =>
  !!source && (source.played || source.stopped || source.timeline.ended)

/** Whether a field has played and is over. An empty pool that only waits for `emit` has not played. */
export function isComplete(field: AnyField): boolean {
  return !field.own.waiting && isSpent(field) && (field.backend.born > 0 || field.emitters.some(hasPlayed))
}

/** Whether it would be complete, but for its plays. */
export function isOwnTimelineOver(field: AnyField): boolean {
  return (
    field.plays.count > 0 &&
    field.own.finished &&
    !field.backend.holds(field.own.index) &&
    (field.own.played || field.own.timeline.ended)
  )
}

/** The same for one emitter of a shared field. */
export function isSourceComplete(field: AnyField, source: Source): boolean {
  return source.finished && hasPlayed(source) && !field.backend.holds(source.index)
}
