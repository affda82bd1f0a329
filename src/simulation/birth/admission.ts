import { OUTGROWN } from '../../config/limits.js'
import type { Field } from '../field.js'
import { reserve } from '../pool/room.js'
import type { SpawnBatch } from './batch.js'

/** In a long or crowded batch, passes over the births that would be dead by now. */
export function skipUnseen({ limit, clock }: Field, batch: SpawnBatch): void {
  const longestLife = batch.params.config.lifetime[1]
  if (batch.interval > 0 && (batch.count > limit || batch.time < clock.stepStart - longestLife)) {
    const neverSeen = Math.floor((clock.elapsed - longestLife - batch.time) / batch.interval)
    if (neverSeen > 0) batch.skip(Math.min(neverSeen, batch.count))
  }
}

export function warnOfFullPool({ config, warn }: Field): void {
  if (config.capacity !== undefined) return
  warn(OUTGROWN)
}

/** Cuts a batch down to what the field's `capacity` and `overflow` allow, and makes room for it. */
export function admit(field: Field, batch: SpawnBatch): void {
  const { pool, limit, config } = field
  const longestLife = batch.params.config.lifetime[1]
  const standing = batch.member >= 0
  skipUnseen(field, batch)

  // However many sources there are and however fast, a step makes no more births than the pool can hold.
  const most = standing ? limit : limit - field.bornInStep
  const soft = config.overflow === 'soft' && !standing
  // The expired that a lazy step left must not count toward the half at which soft overflow sets in.
  if (pool.held + batch.count > (soft ? limit / 2 : limit) || pool.span + batch.count > pool.slots)
    field.sweep()
  if (pool.held + batch.count > limit) {
    warnOfFullPool(field)
    if (config.overflow === 'oldest' && !standing) {
      if (batch.count > most) batch.skip(batch.count - most)
      // Past 2⁵³ the skip rounds, and may leave any number.
      batch.count = Math.min(batch.count, most)
      for (pool.trim(); batch.count > 0 && pool.held + batch.count > limit; pool.trim())
        field.release(pool.tail)
    }
  }
  const room = Math.max(0, Math.min(most, limit - pool.held))
  // Soft overflow turns some births away, so it may try more of them than there is room for.
  batch.count = Math.max(0, Math.min(batch.count, soft && room > 0 ? most : room))
  const guess = batch.interval > 0 ? Math.min(limit, Math.ceil((1.05 * longestLife) / batch.interval)) : 0
  reserve(pool, Math.min(batch.count, room), config.capacity, guess | 0)
}
