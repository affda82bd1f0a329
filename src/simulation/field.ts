import { Matrix4 } from 'three'
import type { ResolvedCollider } from '../colliders/table.js'
import { configWarnings } from '../config/agreement.js'
import { MAX_AUTO_CAPACITY } from '../config/limits.js'
import { withDefaults } from '../config/resolve.js'
import type { ResolvedConfig } from '../config/schema.js'
import type { LinearLaw } from './motion/force.js'
import { createWarner } from '../values/warn.js'
import { admit } from './birth/admission.js'
import type { SpawnBatch } from './birth/batch.js'
import { stepCrowd } from './birth/crowd.js'
import { Source } from './birth/source.js'
import { writeBirths } from './birth/write-births.js'
import { Events } from './events/events.js'
import type { CollisionEvent, Listeners } from './events/particle-event.js'
import { Physics } from './motion/physics.js'
import { Space } from './motion/space.js'
import { Stepper } from './motion/stepper.js'
import { wrap } from '../features/motion/wrap/index.js'
import { EPOCH_LENGTH } from './pool/layout.js'
import { Pool } from './pool/pool.js'
import { FREE } from './pool/ring.js'
import { SlotList } from './pool/slot-list.js'
import type { TrailHistory } from '../features/look/trail/history.js'
import { reconfigure } from './reconfigure.js'
import type { Remote } from './remote.js'
import type { Packer } from './simd/packer.js'
import { Clock } from './time/clock.js'
import { startRun } from './time/run.js'
import { heldTime } from './time/tempo.js'

/** A collider that something above the field in the scene adds to it, and whose hits it hears of. */
export interface InheritedCollider {
  collider: ResolvedCollider
  onCollide: (event: CollisionEvent) => void
}

/** Rounds of births that die and are replaced within one step. The last round's are born at its very end. */
const ROUNDS = 4

const expired = new SlotList()

/** A pool with the sources that feed it and the laws that move it. A `Scheduler` runs its clock. */
export class Field {
  config: ResolvedConfig = withDefaults({ rate: 0 })
  guests: readonly InheritedCollider[] = []
  /** Where the field stands in the world. Whoever owns the field keeps it current. */
  matrixWorld = new Matrix4()
  quality = 1
  paused = false
  /** Multiplies `timeScale`, for whoever owns the field: the global speed, or 0 while it sleeps. */
  pace = 1
  /** In whose seconds its `time` is given: its own, or those of its effect's first layer. */
  pacer: Field = this
  stopped = false
  /** The law, while the pool holds each particle's launch and not its present state. */
  closedForm?: LinearLaw
  trail?: TrailHistory
  remote?: Remote
  /** Whoever draws the field may have the SIMD pass pack the particles as it goes. */
  packer?: Packer
  /** Whether its steps are a frame's, after which it will be drawn. */
  inFrame = false
  laws = new Physics(this.config, [])
  /** Counts resets; `replayable` says whether the present run is just what a replay would give. */
  runs = 0
  replayable = true
  bornInStep = 0
  onError: (error: unknown) => void = console.error
  /** Called when the sub-emitters have changed. */
  onRelink?: () => void

  readonly pool = new Pool()
  readonly clock = new Clock()
  readonly space = new Space()
  readonly events = new Events(this)
  readonly stepper = new Stepper(this)
  readonly warn = createWarner()
  /** By index, with gaps where emitters have left. The first is the field's own. */
  readonly sources: (Source | undefined)[] = []
  sourceCount = 0
  readonly own = this.addSource()
  /** Whether this run has had its first frame. */
  started = false
  /** Members of standing populations, whose deaths cannot wait to be noticed. */
  private standing = 0
  /** The earliest birth that has not yet been brought up to the present, in seconds since the epoch. */
  private earliest = Infinity

  constructor(private readonly hasGpu = false) {}

  get limit(): number {
    return this.config.capacity ?? MAX_AUTO_CAPACITY
  }

  /** Whether frames leave its clock where it is. */
  get frozen(): boolean {
    return this.config.time === undefined && (this.paused || this.pace * this.config.timeScale === 0)
  }

  get alive(): number {
    this.sweep()
    return this.pool.held
  }

  /** Under a closed form, with nothing waiting for deaths, a step does not look for them. */
  private get lazy(): boolean {
    return !!this.closedForm && !this.events.wantsDeaths && this.standing === 0
  }

  addSource(): Source {
    const gap = this.sources.indexOf(undefined)
    const index = gap < 0 ? this.sources.length : gap
    this.sourceCount++
    return (this.sources[index] = new Source(this, index))
  }

  removeSource(source: Source): void {
    this.listen({}, source)
    source.standing.disband()
    this.standing -= source.standing.members
    this.sources[source.index] = undefined
    this.sourceCount--
    this.disturb()
  }

  configure(config: ResolvedConfig, guests = this.guests): void {
    const { config: before, guests: guestsBefore } = this
    if (config === before && guests === guestsBefore) return
    this.sweep()
    this.config = config
    this.guests = guests
    reconfigure(this, before, guests !== guestsBefore)
    if (config.paused !== before.paused) this.paused = config.paused
    if (config.seed !== before.seed) for (const source of this.sources) source?.reseed()
    if (config.subEmitters !== before.subEmitters) this.onRelink?.()
    this.events.review()
    configWarnings(config, this.hasGpu).forEach(this.warn)
  }

  listen(listeners: Listeners, source = this.own): void {
    const { onCollide, onDeath } = source.listeners
    source.listeners = listeners
    if (!onCollide === !listeners.onCollide && !onDeath === !listeners.onDeath) return
    this.sweep()
    this.events.review()
  }

  setQuality(quality: number): void {
    if (quality === this.quality) return
    this.quality = quality
    this.sources.forEach((source) => source?.timeline.configure(source.config, quality))
    this.disturb()
  }

  /** Notes that something has happened that a replay would not repeat. */
  disturb(): void {
    if (this.started) this.replayable = false
  }

  /** Takes in where the field, its emitters and what it follows now stand. */
  refresh(): void {
    const { sources, space } = this
    space.refresh(this.config.space === 'local', this.matrixWorld)
    if (this.laws.refresh(space)) this.disturb()
    for (let i = 0; i < sources.length; i++) sources[i]?.refresh()
  }

  /** Before the steps of each frame, and whether or not there are any. */
  prepare(): void {
    const { sources, clock, config } = this
    this.refresh()
    if (!this.started) startRun(this)
    this.standing = 0
    let short = false
    for (let i = 0; i < sources.length; i++) {
      const source = sources[i]
      if (!source?.hasStood) continue
      const { standing } = source
      standing.catchUp()
      this.standing += standing.members
      short ||= !this.replayable && standing.members < standing.wanted
    }
    // With the clock held, a step of no length still fills a population that has grown and wraps round the camera.
    if ((short || config.wrap === 'camera') && (this.frozen || heldTime(this) === clock.time)) {
      clock.stepStart = clock.elapsed
      this.step()
    }
  }

  /** The step that the clock has just taken: end the expired, update the living, create the new. */
  step(): void {
    const { pool, clock, sources, events, stepper } = this
    if (clock.stepStart - pool.epoch >= EPOCH_LENGTH) {
      this.relaunch()
      pool.nextEpoch()
    }
    stepper.since = pool.now
    pool.now = Math.fround(clock.elapsed - pool.epoch)
    this.bornInStep = 0
    this.earliest = Infinity
    this.expire()
    if (!this.closedForm) stepper.advance(0)

    let settled = pool.appended
    events.handle(false)
    for (let i = 0; i < sources.length; i++) {
      if (sources[i]?.steady && sources[i + 1]?.config === sources[i]!.config) i = stepCrowd(this, i)
      sources[i]?.step()
    }
    for (let i = 0; i < events.incoming.length; i++) events.incoming[i].deliver(this)
    for (let round = 1; round <= ROUNDS && settled < pool.appended; round++) {
      stepper.since = this.earliest
      this.earliest = Infinity
      this.expire()
      if (!this.closedForm) stepper.advance(Math.max(0, pool.span - (pool.appended - settled)))
      settled = pool.appended
      events.handle(round >= ROUNDS - 1)
    }
    pool.trim()

    if (this.config.wrap) wrap(this)
    this.trail?.record()
    events.pulse()
    events.tell()
  }

  /** Makes as many of a batch's births as the pool allows, and returns how many. */
  spawn(batch: SpawnBatch): number {
    const { pool } = this
    if (batch.params.sampler.ready === false) return 0
    admit(this, batch)
    const before = pool.held
    writeBirths(pool, batch, this.config.overflow === 'soft' && batch.member < 0 ? this.limit : 0)
    const born = pool.held - before
    this.noteBirths(batch, born)
    return born
  }

  /** The newest `born` particles have just been written, none of them born before the batch's time. */
  noteBirths(batch: SpawnBatch, born: number): void {
    if (born === 0) return
    const { pool, laws } = this
    const { config } = batch.params
    const lived = batch.staggered && config.lifetime[1] < Infinity ? config.lifetime[1] : 0
    this.earliest = Math.min(this.earliest, batch.time - lived - pool.epoch)
    laws.lightest = Math.min(laws.lightest, config.mass[0])
    if (batch.member < 0) this.bornInStep += born
    else this.standing += born
    this.events.born(born)
  }

  /** `spawn`, between steps. */
  spawnNow(batch: SpawnBatch): void {
    this.bornInStep = 0
    const { pool } = this
    for (let newest = this.spawn(batch); newest > 0; newest--) {
      const slot = pool.slotAt(pool.span - newest)
      if (!pool.lives(slot)) pool.release(slot)
    }
    this.disturb()
    this.events.handle(true)
    this.events.tell()
  }

  /** Frees a slot without any event. */
  release(slot: number): void {
    const owner = this.pool.owner[slot]
    if (owner & 1) {
      this.sources[owner >> 1]!.standing.members--
      this.standing--
    }
    this.pool.release(slot)
  }

  /** Releases the expired particles that a lazy step left in the pool. */
  sweep(): void {
    if (this.lazy) this.pool.expire()
    this.pool.trim()
  }

  /** Under a closed form, makes each particle's present state its launch, after which the law may change. */
  relaunch(): void {
    if (!this.closedForm) return
    this.sweep()
    this.stepper.since = this.pool.now - 1
    this.stepper.advance(0)
    this.pool.revision++
  }

  clearParticles(): void {
    this.pool.clear()
    this.events.forget()
    for (const link of this.events.incoming) link.queue.count = 0
    for (const source of this.sources) if (source) source.standing.members = 0
    this.standing = 0
    this.disturb()
  }

  private expire(): void {
    const { pool, events } = this
    if (this.lazy) return pool.expireTail()
    if (!events.wantsDeaths && this.standing === 0) return pool.expire()
    expired.count = 0
    pool.expire(expired)
    // Events give the exact place of death, and a collision may yet come before it.
    this.stepper.advance(0, expired)
    for (let i = 0; i < expired.count; i++)
      if (pool.owner[expired.items[i]] !== FREE) events.died(expired.items[i])
  }
}
