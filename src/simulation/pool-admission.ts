import { MAX_AUTO_CAPACITY, OUTGROWN } from '../config/limits.js'
import type { Backend, FieldContext } from './backend.js'
import { skipUnseen } from './birth/admission.js'
import type { SpawnBatch } from './birth/batch.js'
import { COST, OUT_OF_MEMORY } from './budget.js'
import type { Pool } from './pool/pool.js'
import type { Settings } from './settings.js'

interface PoolBackend extends Backend {
  readonly settings: Settings
  /** Releases the expired particles that are still in the pool. */
  sweep(): void
}

/** Decides how many of a batch's births a pool takes, and makes room for them. */
export class PoolAdmission {
  /** Not counting members of standing populations. */
  bornInStep = 0
  /** The most particles that its effect's memory has room for, when that was last worked out. */
  private affordable = Infinity

  constructor(
    private readonly field: FieldContext,
    private readonly pool: Pool,
    private readonly backend: PoolBackend,
  ) {}

  get limit(): number {
    return Math.min(this.backend.settings.config.capacity ?? MAX_AUTO_CAPACITY, this.affordable)
  }

  /** Cuts a batch down to what `capacity` and `overflow` allow. */
  admit(batch: SpawnBatch, soft: boolean): void {
    const { pool, field } = this
    if (pool.span + batch.count > pool.slots) this.findAffordable()
    const { limit } = this
    const { capacity, overflow } = this.backend.settings.config
    const member = batch.member >= 0
    skipUnseen(batch, limit, field.clock)
    if (field.stepping) this.charge(batch)
    // However many sources there are and however fast, a step makes no more births than the pool can hold.
    const most = member ? limit : limit - this.bornInStep
    // The expired that a lazy step left must not count toward the half at which soft overflow sets in.
    const roomy =
      pool.held + batch.count <= (soft ? limit / 2 : limit) && pool.span + batch.count <= pool.slots
    if (roomy && batch.count <= most) return
    if (!roomy) this.backend.sweep()
    if (pool.held + batch.count > limit) {
      if (limit === this.affordable) field.warn(OUT_OF_MEMORY)
      else if (capacity === undefined) field.warn(OUTGROWN)
      if (overflow === 'oldest' && !member) {
        if (batch.count > most) batch.skip(batch.count - most)
        // Past 2⁵³ the skip rounds, and may leave any number.
        batch.count = Math.min(batch.count, most)
        for (pool.trim(); batch.count > 0 && pool.held + batch.count > limit; pool.trim())
          pool.release(pool.tail)
      }
    }
    const room = Math.max(0, Math.min(most, limit - pool.held))
    // Soft overflow turns some births away, so it may try more of them than there is room for.
    batch.count = Math.max(0, Math.min(batch.count, soft && room > 0 ? most : room))
    const { longestLife } = batch.params
    const guess = batch.interval > 0 ? Math.min(limit, Math.ceil((1.05 * longestLife) / batch.interval)) : 0
    pool.reserve(Math.min(batch.count, room), capacity, guess | 0)
  }

  findAffordable(): number {
    const bytes = this.field.budget.bytesFor(this.backend)
    return (this.affordable = Math.max(this.pool.held, this.pool.capacityIn(bytes)))
  }

  /** Cuts a batch down to what the budget of work allows. */
  private charge(batch: SpawnBatch): void {
    const { field } = this
    const { budget } = field
    budget.work -= COST.batch + batch.params.config.bursts.length
    if (Math.min(batch.count, this.limit) * COST.birth <= budget.work) return
    batch.count = Math.max(0, Math.floor(budget.work / COST.birth))
    budget.overdraw(field)
  }
}
