import { MAX_AUTO_CAPACITY, OUTGROWN } from '../../config/limits.js'
import type { FieldContext } from '../../simulation/backend.js'
import { skipUnseen } from '../../simulation/birth/admission.js'
import type { SpawnBatch } from '../../simulation/birth/batch.js'
import { NOBODY, sourceIndex } from '../../simulation/pool/owner.js'
import { BirthLog, type Run } from './birth-log.js'
import type { BirthQueue } from './birth-queue.js'
import type { ParticleBuffers } from './particle-buffers.js'
import { Populations } from './populations.js'

/** Decides which slots births go to, and when they are free again. It knows batches, and never sees a particle. */
export class SlotAllocator {
  readonly populations: Populations
  readonly log = new BirthLog()
  /** Births into the ring in this step. */
  bornInStep = 0
  /** The most slots that the device can bind. */
  private maxSlots: number
  /** By source index: the field's time by which all that it has given the ring will have died. */
  private until: number[] = []

  constructor(
    private readonly field: FieldContext,
    private readonly buffers: ParticleBuffers,
    private readonly births: BirthQueue,
  ) {
    this.populations = new Populations(field, births)
    this.maxSlots = buffers.maxSlots(0)
  }

  get limit(): number {
    return Math.min(this.field.config.capacity ?? MAX_AUTO_CAPACITY, this.maxSlots)
  }

  holds(source: number): boolean {
    const inRing = this.buffers.span > 0 && this.until[source] > this.field.clock.elapsed
    return inRing || this.populations.membersOf(source) > 0
  }

  /** Frees the oldest slots, whose particles are surely dead. */
  trim(): void {
    this.buffers.drop(this.log.trim(this.field.clock.elapsed))
  }

  /** Queues as much of a batch as `capacity` and `overflow` allow, and returns how much. */
  admit(batch: SpawnBatch): number {
    if (batch.member >= 0) return this.populations.admit(batch)
    const { field, buffers, log, births } = this
    const now = field.clock.elapsed
    const limit = Math.max(0, this.limit - buffers.fixed)
    skipUnseen(batch, this.limit, field.clock)
    const most = Math.max(0, limit - this.bornInStep)
    const evicts = field.config.overflow === 'oldest'
    const crowded = buffers.span + batch.count > limit
    const held = crowded ? log.maxAlive(now) : buffers.span
    const alive = crowded && !evicts ? log.likelyMax(now) : held
    if (alive + batch.count > limit && field.config.capacity === undefined) field.warn(OUTGROWN)
    if (evicts && batch.count > most) batch.skip(batch.count - most)
    const room = evicts ? most : Math.min(most, limit - alive, this.maxSlots - buffers.fixed - held)
    const count = (batch.count = Math.max(0, Math.min(batch.count, room)))
    if (count === 0) return 0
    if (evicts && held + count > limit) buffers.drop(log.trim(now, held + count - limit))

    if (buffers.span + count > buffers.ring) this.repack(count)
    if (births.threads + count > buffers.ring) births.flush()
    births.add(batch, 0, buffers.fixed, (buffers.tail + buffers.span) % buffers.ring, buffers.ring)
    buffers.span += count
    this.bornInStep += count
    log.add(batch, now)
    const source = sourceIndex(batch.owner)
    const until = now + batch.params.config.lifetime[1]
    if (batch.owner !== NOBODY) this.until[source] = Math.max(this.until[source] ?? 0, until)
    return count
  }

  /** Takes a run that has been written at the start of the empty ring. Any source may have given it. */
  adopt(run: Run): void {
    // What is left of their lives is not spread evenly, so all count until the last has gone.
    this.log.restart({ ...run, shortest: run.longest })
    this.buffers.span = run.count
    this.until = this.field.sources.map(() => run.time + run.longest)
  }

  /** Repacks if a standing population has grown, shrunk or gone. */
  fitPopulations(): void {
    if (!this.populations.fits(this.limit)) this.repack()
  }

  /** Repacks if there are more slots than the device can bind with so many extra columns. */
  fitColumns(columns: number): void {
    this.births.flush()
    this.maxSlots = this.buffers.maxSlots(columns)
    if (this.buffers.fixed + this.buffers.ring > this.maxSlots) this.repack()
  }

  /** Gives the standing populations their slots, closes the ring's gaps, and gives it room for `more`. */
  repack(more = 0): void {
    const { buffers, log, limit, maxSlots } = this
    const now = this.field.clock.elapsed
    this.births.flush()
    const [fixed, members] = this.populations.arrange(limit)
    buffers.drop(log.trim(now, Math.max(0, log.maxAlive(now) + fixed - maxSlots)))
    const needed = log.maxAlive(now) + more
    // Spare slots make it rare that this must be done again.
    const roomy = Math.min(2 * needed, Math.ceil(1.2 * Math.max(needed, limit)))
    const ring = Math.min(maxSlots - fixed, Math.max(roomy, more > 0 ? Math.max(64, buffers.ring) : 0))
    buffers.reallocate(fixed, ring, members, log.compact(now))
  }

  clear(): void {
    this.log.restart()
    this.populations.clear()
    this.buffers.drop(this.buffers.span)
    this.until = []
    if (this.buffers.fixed > 0) this.repack()
  }
}
