import type { Clock } from '../time/clock.js'
import type { SpawnBatch } from './batch.js'

/** In a batch that is long or has more births than the `limit`, passes over those that would be dead by now. */
export function skipUnseen(batch: SpawnBatch, limit: number, clock: Clock): void {
  const { longestLife } = batch.params
  if (batch.interval > 0 && (batch.count > limit || batch.time < clock.stepStart - longestLife)) {
    const neverSeen = Math.floor((clock.elapsed - longestLife - batch.time) / batch.interval)
    if (neverSeen > 0) batch.skip(Math.min(neverSeen, batch.count))
  }
}
