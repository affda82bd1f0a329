import { LIFETIME } from '../math/random.js'
import type { Backend, FieldContext } from './backend.js'
import type { SpawnBatch } from './birth/batch.js'
import { isGiven, type BirthValue } from './birth/spawn-params.js'
import { redrawMembers, writeBirths, writeValue } from './birth/write-births.js'
import { COST } from './budget.js'
import { Drawn } from './displacement.js'
import { Events } from './events/events.js'
import type { Formation, Module } from './module.js'
import { Modules } from './modules.js'
import type { Accelerator } from './motion/accelerator.js'
import { checkFarBirths, checkFarOldest } from './motion/far.js'
import { Substeps } from './motion/physics.js'
import { Stepper } from './motion/stepper.js'
import { packStream } from './pack-stream.js'
import { PlaySource } from './plays/play-source.js'
import { EPOCH_LENGTH, MEMBER, RESIDUAL, type Attribute } from './pool/attributes.js'
import { findSlot } from './pool/find.js'
import { FREE, ownerOf } from './pool/owner.js'
import { PoolAdmission } from './pool-admission.js'
import { Pool } from './pool/pool.js'
import { changeAttributes, changeSpace, addHomes } from './pool/reconfigure.js'
import { SlotList } from './pool/slot-list.js'
import type { Settings } from './settings.js'
import { PoolReader, type ParticleArrays, type ParticleSnapshot } from './snapshot.js'

/** Rounds of births that die and are replaced within one step. The last round's are born at its very end. */
const ROUNDS = 4
/** Slower than this, in units a second, a particle counts as still. */
const STILL = 1e-4

/** A shorter life than this, in seconds, may be over as soon as it begins. */
const BRIEF = 1e-3

/** So many frames with no change of the forces end a spell of tuning. */
const CALM = 10

const NUMBERED = [MEMBER]
const LAUNCHES: Attribute[] = [{ name: 'launches', width: 8, scratch: true }]

/** Keeps a field's particles in a `Pool`, and moves them on the CPU unless their motion has a closed form. */
export class CpuBackend implements Backend {
  readonly pool = new Pool()
  readonly drawn = new Drawn(this.pool, () => this.settings.closedForm)
  readonly substeps = new Substeps()
  readonly accelerator?: Accelerator
  /** Those that it was last configured with. */
  settings: Settings
  private readonly events: Events
  private readonly reader: PoolReader
  private readonly admission: PoolAdmission
  private readonly stepper: Stepper
  private readonly modules: Modules
  private readonly values: readonly BirthValue[]
  private readonly expired = new SlotList()
  private stream: readonly Attribute[] = []
  /** The earliest birth that has not yet been brought up to the present, in seconds since the epoch. */
  private earliest = Infinity
  /**
   * Whether one closed form has replaced another since the last frame, and the frames since the one before. While they
   * keep doing so it is `restless`: it launches all its particles again after each step, as cheaply as it would step them.
   */
  private retuned = false
  private calm = CALM
  private restless = false
  /** The pool's `now`, `appended` and `revision` after the last relaunch. */
  private readonly launched = new Float64Array(3).fill(-1)

  constructor(private readonly field: FieldContext) {
    const { kit } = field
    this.settings = field.settings
    this.events = new Events(field, this.pool, this.drawn)
    this.reader = new PoolReader(this.pool, this.drawn, field)
    this.admission = new PoolAdmission(field, this.pool, this)
    this.stepper = new Stepper(this.pool, this.substeps, this.events, field)
    this.modules = new Modules(field, this.pool, this.drawn)
    this.accelerator = kit.having('accelerator').at(0)?.accelerator
    this.values = kit.having('values').flatMap((feature) => feature.values!)
  }

  get now(): number {
    return this.pool.now
  }

  get born(): number {
    return this.pool.born
  }

  get bytes(): number {
    return this.pool.bytes
  }

  get attributes(): readonly Attribute[] {
    return this.pool.attributes
  }

  get heldBytes(): number {
    return this.pool.memory.byteLength
  }

  get limit(): number {
    return this.admission.limit
  }

  get hasHomes(): boolean {
    return !!this.pool.columns.homeX
  }

  get formation(): Formation | undefined {
    return this.modules.formation
  }

  get occupied(): boolean {
    return this.pool.span > 0 || this.modules.linger
  }

  get alive(): number {
    this.sweep()
    return this.pool.held
  }

  get changing(): boolean {
    const { pool } = this
    const { lifetime, turn } = pool.columns
    for (let index = 0; index < pool.span; index++) {
      const slot = pool.slotAt(index)
      if (pool.owner[slot] === FREE) continue
      if (lifetime[slot] < Infinity || (turn && turn[slot] >>> 16)) return true
      const state = this.drawn.present(slot)
      if (Math.abs(state[3]) + Math.abs(state[4]) + Math.abs(state[5]) > STILL) return true
    }
    return this.modules.linger
  }

  /** Under a closed form, with nothing waiting for deaths, a step does not look for them. */
  private get lazy(): boolean {
    return !!this.settings.closedForm && !this.events.wantsDeaths && this.pool.members === 0
  }

  /** Whether every particle's launch is its present state. */
  private get isLaunched(): boolean {
    const { pool, launched } = this
    return launched[0] === pool.now && launched[1] === pool.appended && launched[2] === pool.revision
  }

  /** The present module of the feature with this name. */
  module(feature: string): Module | undefined {
    return this.modules.of(feature)
  }

  /** Packs the living for upload, as `packStream` does, into a column that it returns. */
  pack(stride: number, extent: Float64Array): Float32Array<ArrayBuffer> {
    const { pool } = this
    if (this.stream[0]?.width !== stride) {
      pool.drop(this.stream)
      pool.use((this.stream = [{ name: 'stream', width: stride, scratch: true }]))
    }
    const column = pool.column(this.stream[0])!
    if (!this.accelerator?.pack(pool, column, stride, extent)) packStream(pool, column.floats, stride, extent)
    return column.floats
  }

  /** Just after a relaunch: each slot's `MOTION` side by side, and the extent as `pack` gives it. Undefined at other times. */
  packLaunches(extent: Float64Array): Float32Array | undefined {
    const { pool, accelerator } = this
    if (!accelerator || !this.restless || !this.isLaunched) return undefined
    pool.use(LAUNCHES)
    const column = pool.column(LAUNCHES[0])!
    return accelerator.pack(pool, column, 0, extent) ? column.floats : undefined
  }

  configure(): void {
    const { pool, field, settings: before } = this
    const { settings } = field
    const { config, physics, closedForm } = settings
    this.sweep()
    const spaceChanged = config.space !== before.config.space
    if (spaceChanged || closedForm !== before.closedForm) {
      this.relaunch()
      if (spaceChanged || !closedForm || !before.closedForm) pool.markHoles()
      else this.retuned = pool.span > 0
    }
    this.events.configure()
    if (settings === before) return
    this.settings = settings
    if (spaceChanged)
      changeSpace(pool, config.space, (index) => {
        const source = field.sources[index]
        return (source instanceof PlaySource ? source : field).matrixWorld
      })
    changeAttributes(pool, before.attributes, settings.attributes)
    // Before the first birth, or the shader would be compiled again then.
    pool.use(this.values.filter((value) => isGiven(value, config)))
    if (physics !== before.physics) {
      const { substeps } = this
      substeps.lightest = Infinity
      if (physics.stiffness > 0)
        pool.forEach(
          (slot) => (substeps.lightest = Math.min(substeps.lightest, pool.columns.mass?.[slot] ?? 1)),
        )
    }
    if (closedForm) {
      pool.drop(this.stream)
      this.stream = []
    }
    this.modules.configure(spaceChanged)
    this.events.watchers = this.modules.modules.filter((module) => module.collided)
    if (
      config.capacity !== before.config.capacity &&
      config.capacity !== undefined &&
      config.simulate === 'cpu'
    )
      pool.fitCapacity(Math.min(config.capacity, this.admission.findAffordable()))
    this.accelerator?.warm(pool, settings)
  }

  refresh(): boolean {
    return !!this.formation?.refresh()
  }

  prepare(): void {
    this.restless = this.calm < CALM && (this.restless || this.retuned)
    this.calm = this.retuned ? 0 : Math.min(CALM, this.calm + 1)
    this.retuned = false
    if (!this.restless) this.pool.drop(LAUNCHES)
  }

  /** End the expired, update the living, create the new. */
  step(): void {
    const { pool, events, substeps, field } = this
    if (field.clock.stepStart - pool.epoch >= EPOCH_LENGTH) {
      // A launch that is more than an epoch old would lose precision.
      if (pool.columns.birth[pool.tail] < 0) this.relaunch()
      pool.nextEpoch()
    }
    events.prewarming = field.clock.elapsed <= field.clock.prewarm
    substeps.since = pool.now
    pool.now = Math.fround(field.clock.elapsed - pool.epoch)
    this.admission.bornInStep = 0
    this.catchUp(pool.span)
    let settled = pool.appended
    events.handle(false)
    field.emitBirths()
    for (let round = 1; round <= ROUNDS && settled < pool.appended; round++) {
      substeps.since = this.earliest
      this.catchUp(pool.appended - settled)
      settled = pool.appended
      events.handle(round >= ROUNDS - 1)
    }
    pool.trim()
    if (this.restless) this.relaunch()
    field.budget.work -= pool.span * this.modules.modules.length
    this.modules.step()
    for (let i = 0; i < field.links.length; i++) field.links[i].afterStep(pool, events.describe)
  }

  spawn(batch: SpawnBatch): number {
    const { pool, substeps } = this
    const { params } = batch
    const member = batch.member >= 0
    if (params.sampler.ready === false) return 0
    this.field.checkTilt(batch.to)
    if (params.attributes.length > 0) pool.use(params.attributes)
    if (member && params.shape.numbered) pool.use(NUMBERED)
    if (member && (params.shape.formation || this.formation)) addHomes(pool)
    batch.begin()
    const soft = this.settings.config.overflow === 'soft' && !member
    const { slots } = pool
    this.admission.admit(batch, soft)
    if (pool.slots > slots) this.accelerator?.warm(pool, this.settings)
    const before = pool.held
    const { initializers } = this.modules
    if (soft || initializers.length > 0 || !this.accelerator?.births(pool, batch))
      writeBirths(pool, batch, soft ? this.limit : 0, initializers)
    const born = pool.held - before
    if (this.field.stepping) this.field.budget.work -= COST.birth * (soft ? batch.count : born)
    if (born === 0) return 0
    for (let i = 0; i < pool.values.length; i++) writeValue(pool, pool.values[i], params, born)
    if (!this.settings.closedForm || pool.columns.residualX) checkFarBirths(pool, born)
    const { mass } = params.config
    const lived = batch.staggered && params.longestLife < Infinity ? params.longestLife : 0
    this.earliest = Math.min(this.earliest, batch.time - lived - pool.epoch)
    substeps.lightest = Math.min(substeps.lightest, mass[0])
    if (!member) this.admission.bornInStep += born
    this.modules.appended(born, batch)
    this.events.born(born)
    return born
  }

  spawnNow(batch: SpawnBatch): number {
    const { pool } = this
    this.admission.bornInStep = 0
    const born = this.spawn(batch)
    const { least, overDuration } = batch.params
    const brief = overDuration || least[LIFETIME] < BRIEF
    for (let newest = brief ? born : 0; newest > 0; newest--) {
      const slot = pool.slotAt(pool.span - newest)
      if (!pool.lives(slot)) pool.release(slot)
    }
    this.events.handle(true)
    return born
  }

  kill(id: number): boolean {
    const { pool, events } = this
    const slot = findSlot(pool, id)
    if (slot < 0) return false
    if (this.settings.closedForm) {
      this.expired.count = 0
      this.expired.push(slot)
      this.substeps.since = pool.now - 1
      this.advance(0, this.expired)
    }
    const { moment, birth, lifetime } = pool.columns
    moment[slot] = pool.now
    lifetime[slot] = pool.now - birth[slot]
    events.died(slot)
    pool.markEnded(slot)
    this.admission.bornInStep = 0
    events.handle(true)
    return true
  }

  locate(id: number, state: Float64Array): boolean {
    const slot = findSlot(this.pool, id)
    if (slot >= 0) state.set(this.reader.stateOf(slot))
    return slot >= 0
  }

  dispatchEvents(muted: boolean): void {
    if (muted) this.events.forget()
    else this.events.dispatch()
  }

  members(source: number): number {
    return this.pool.countOf(ownerOf(source, true))
  }

  holds(source: number): boolean {
    if (this.pool.holds(source)) this.sweep()
    return this.pool.holds(source)
  }

  dismiss({ owner, population }: SpawnBatch): void {
    const { pool } = this
    for (let index = pool.span - 1; pool.countOf(owner) > population; index--)
      if (pool.owner[pool.slotAt(index)] === owner) pool.remove(pool.slotAt(index))
  }

  redraw(batch: SpawnBatch, restyle: boolean, renumber: boolean, carry: boolean): void {
    const { pool, formation, modules } = this
    if (batch.params.shape.formation || formation) addHomes(pool)
    // A module's places depend on its config alone, so not even a spring may lag behind a change of that.
    const carried = carry && (!this.settings.physics.pullsHome || (!!formation && renumber))
    redrawMembers(pool, batch, restyle, renumber, carried, modules.modules, formation)
  }

  disown(sources: readonly number[]): void {
    for (let i = 0; i < sources.length; i++) this.modules.sourceLeft(sources[i])
    this.pool.disown(sources)
  }

  clear(): void {
    this.pool.clear()
    this.modules.clear()
    this.events.forget()
  }

  reset(): void {
    this.pool.born = this.pool.epoch = this.pool.now = 0
    this.substeps.lightest = Infinity
    this.restless = this.retuned = false
    this.calm = CALM
    this.pool.drop(RESIDUAL)
    this.modules.reset()
  }

  save(): () => void {
    const { lightest } = this.substeps
    const far = !!this.pool.columns.residualX
    const restores = [this.pool.save(), ...this.modules.save()]
    return () => {
      this.pool[far ? 'use' : 'drop'](RESIDUAL)
      for (const restore of restores) restore?.()
      this.substeps.lightest = lightest
    }
  }

  read(arrays: ParticleArrays, first: number): number {
    this.sweep()
    return this.reader.read(arrays, first)
  }

  snapshot(): ParticleSnapshot[] {
    this.sweep()
    return this.reader.snapshot()
  }

  async snapshotAsync(): Promise<ParticleSnapshot[]> {
    return this.snapshot()
  }

  /** Ends the expired, and brings the `newest` slots from `substeps.since` to the present. */
  private catchUp(newest: number): void {
    const { pool, events, expired } = this
    this.earliest = Infinity
    if (this.lazy) return pool.expireTail()
    if (events.wantsDeaths || pool.members > 0 || pool.watchers.length > 0) {
      expired.count = 0
      pool.expire(expired)
      // Events give the exact place of death, and a collision may yet come before it.
      if (expired.count > 0) this.advance(0, expired)
      for (let i = 0; i < expired.count; i++)
        if (pool.owner[expired.items[i]] !== FREE) events.died(expired.items[i])
    } else pool.expire()
    if (!this.settings.closedForm) this.advance(Math.max(0, pool.span - newest))
  }

  /** Moves the particles from `first` places after the tail, or those in the list, in as many sub-steps as they need. */
  private advance(first: number, list?: SlotList): void {
    const { pool, substeps } = this
    const { physics, closedForm } = this.settings
    if (pool.now <= substeps.since) return
    if (!list) checkFarOldest(pool)
    // A list is of the dying, which the accelerator cannot move. A closed form's rare, long step is more exact without it.
    const accelerator = list || (closedForm && !this.restless) ? undefined : this.accelerator
    const { budget } = this.field
    const cost =
      (list ? list.count : pool.span - first) * (1 + physics.sampled.length + physics.colliders.length)
    for (substeps.plan(physics, pool); substeps.next(physics, pool);) {
      if (!accelerator?.step(pool, first, physics, substeps, this.events))
        this.stepper.step(physics, first, list)
      if ((budget.work -= cost + COST.batch) < -cost) return budget.overdraw(this.field)
    }
  }

  /** Releases the expired particles that a lazy step left in the pool. */
  sweep(): void {
    if (this.lazy) this.pool.expire()
    this.pool.trim()
  }

  /** Under a closed form, makes each particle's present state its launch, after which the law may change. */
  private relaunch(): void {
    const { pool, launched, settings } = this
    if (!settings.closedForm || this.isLaunched) return
    this.sweep()
    this.substeps.since = pool.now - 1
    this.advance(0)
    // A pass may have changed columns of its own.
    if (settings.physics.passes.length > 0) pool.revision++
    pool.relaunches++
    launched[0] = pool.now
    launched[1] = pool.appended
    launched[2] = pool.revision
  }
}
