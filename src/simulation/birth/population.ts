import type { ResolvedConfig } from '../../config/schema.js'
import * as event from '../events/event-log.js'
import { KEY, LIFETIME, NOBODY, STRIDE } from '../pool/layout.js'
import { SpawnBatch, STANDING } from './batch.js'
import { draw } from './draw.js'
import type { Source } from './source.js'
import { atQuality } from './timeline.js'

/** A source's `count`: a population that is kept whole, and that follows changes of shape and style. */
export class Standing {
  members = 0
  /** Members made from nothing so far, as against replacements. */
  made = 0
  /** Whether a member that dies is replaced. */
  replacing = false
  /** The field's time at which the timeline ends, after which no death is replaced. */
  endsAt = Infinity
  private moved = false
  /** The config and the size of population that the members' homes and styles were drawn for. */
  private drawnFrom: ResolvedConfig
  private drawnFor = 0
  private reusedBatch?: SpawnBatch

  constructor(private readonly source: Source) {
    this.drawnFrom = source.config
  }

  private get owner(): number {
    return 2 * this.source.index + 1
  }

  get wanted(): number {
    const { config, field } = this.source
    return Math.min(atQuality(config.count, field.quality), field.limit)
  }

  get batch(): SpawnBatch {
    const { params, pose } = this.source
    const batch = (this.reusedBatch ??= new SpawnBatch(params))
    batch.params = params
    batch.from = batch.to = pose.to
    batch.carried = pose.velocity
    batch.owner = this.owner
    batch.population = this.wanted
    return batch
  }

  /** Homes follow the shape when it moves. */
  moveHomes(): void {
    if (this.source.field.pool.homes) this.moved = true
  }

  /** Brings the members up to date with the config, even while the clock stands still. */
  catchUp(): void {
    if (this.members === 0) return
    const { config, field, pose } = this.source
    const { pool } = field
    const { batch, owner, drawnFrom } = this
    const { sampler } = batch.params
    if (this.members > batch.population) this.dismiss()
    const reshaped = config.shape !== drawnFrom.shape || batch.population !== this.drawnFor
    const renumbered = reshaped && sampler.size !== undefined
    const restyled =
      renumbered ||
      config.shape !== drawnFrom.shape ||
      config.size !== drawnFrom.size ||
      config.color !== drawnFrom.color ||
      config.opacity !== drawnFrom.opacity
    if (!(restyled || this.moved) || sampler.ready === false) return

    if (renumbered) pool.members ??= pool.addColumn(1)
    batch.from = batch.to = pose.target
    field.remote?.redraw(batch, restyled)
    draw.pose(batch)
    for (let index = 0, member = 0; index < pool.span; index++) {
      const slot = pool.slotAt(index)
      if (pool.owner[slot] !== owner) continue
      if (renumbered) pool.members!.words[slot] = member++
      draw.point.key = pool.record.words[slot * STRIDE + KEY]
      draw.sample(batch, pool.members ? pool.members.words[slot] : -1)
      draw.writeHome(pool, slot)
      if (restyled) draw.writeStyle(pool, slot, batch)
    }
    if (restyled) pool.revision++
    this.markDrawn()
  }

  step(giving: boolean): void {
    const { field, streams, timeline, config } = this.source
    const { elapsed, stepStart } = field.clock
    // Both ends of the timeline fall within a step, and must not move with the frame rate.
    const beganAt = elapsed - timeline.clock + config.delay
    this.endsAt = config.loop ? Infinity : beganAt + config.duration
    this.replacing = giving
    if (!giving || this.members >= this.wanted) return
    const { batch } = this
    if (batch.params.sampler.size !== undefined) field.pool.members ??= field.pool.addColumn(1)
    if (this.members === 0) this.markDrawn()
    batch.stream = streams[STANDING]
    batch.first = this.made
    batch.count = this.wanted - this.members
    batch.member = this.members
    batch.time = beganAt > stepStart + 1e-9 ? beganAt : elapsed
    batch.staggered = true
    this.made += this.add(batch)
  }

  /** Replaces the member whose death is logged at `at`, from the moment of that death unless `late`. */
  replace(log: Float64Array, at: number, late: boolean): void {
    const { field, stopped, paused } = this.source
    if (!this.replacing || stopped || paused || field.stopped || this.members >= this.wanted) return
    if (log[at + event.TIME] > this.endsAt) return
    const { batch } = this
    // Keyed by the one that it replaces, so the order of deaths within a step does not matter.
    batch.stream = log[at + event.KEY] | 0
    batch.first = 0
    batch.count = 1
    batch.member = log[at + event.MEMBER] | 0
    batch.time = late ? field.clock.elapsed : log[at + event.TIME]
    batch.staggered = false
    this.add(batch)
  }

  /** For an emitter that has gone: members live out their time, and those with no end to it go now. */
  disband(): void {
    const { pool } = this.source.field
    pool.forEach((slot) => {
      if (pool.owner[slot] >> 1 !== this.source.index) return
      if (pool.owner[slot] === this.owner && pool.record.floats[slot * STRIDE + LIFETIME] === Infinity)
        pool.remove(slot)
      else pool.owner[slot] = NOBODY
    })
  }

  private markDrawn(): void {
    this.moved = false
    this.drawnFrom = this.source.config
    this.drawnFor = this.wanted
  }

  private add(batch: SpawnBatch): number {
    const added = this.source.field.spawn(batch)
    this.members += added
    return added
  }

  private dismiss(): void {
    const { pool } = this.source.field
    const { owner, wanted } = this
    for (let index = pool.span - 1; index >= 0 && this.members > wanted; index--) {
      if (pool.owner[pool.slotAt(index)] !== owner) continue
      pool.remove(pool.slotAt(index))
      this.members--
    }
  }
}
