import { Matrix4, type WebGPURenderer } from 'three/webgpu'
import type { Backend, FieldContext } from '../simulation/backend.js'
import type { SpawnBatch } from '../simulation/birth/batch.js'
import { Drawn } from '../simulation/displacement.js'
import { FAR } from '../simulation/motion/far.js'
import { Modules } from '../simulation/modules.js'
import { EPOCH_LENGTH, HOME, RESIDUAL } from '../simulation/pool/attributes.js'
import { Pool } from '../simulation/pool/pool.js'
import type { Settings } from '../simulation/settings.js'
import { PoolReader, type ParticleSnapshot } from '../simulation/snapshot.js'
import { AliveCounter } from './compute/alive-counter.js'
import { BirthQueue, type Timebase } from './compute/birth-queue.js'
import { ExtraColumns } from './compute/extra-columns.js'
import { GpuStepper } from './compute/gpu-stepper.js'
import { ParticleBuffers } from './compute/particle-buffers.js'
import { SlotAllocator } from './compute/slot-allocator.js'
import { download, upload, type AppendTo } from './compute/transfer.js'
import { isKilling, shapeReason } from './fallback.js'
import { CARRY, RESTYLE, TO_HOME } from './kernels/batch-layout.js'
import { Kernel } from './kernels/kernel.js'
import { rebaseProgram } from './kernels/maintenance.js'
import { namesOf } from './kernels/particle.js'

/** A population that starts at every age may lose this many generations to a collider before the present. */
const MAX_ROUNDS = 3

const isFar = (matrix: Float64Array): boolean =>
  Math.max(Math.abs(matrix[12]), Math.abs(matrix[13]), Math.abs(matrix[14])) > FAR

/** Where a shader finds the particles. It draws `count` slots, in the order that `slotAt` of tsl/slots.ts gives. */
export type DrawData = Readonly<
  Pick<
    ParticleBuffers,
    'record' | 'motion' | 'extra' | 'extraAttributes' | 'fixed' | 'ring' | 'tail' | 'count'
  >
>

/** While a backend's particles are being read back, it is still drawn, and its steps wait. */
export interface HandOver {
  /** Where they are going. It takes the births of an `emit` already. */
  to: Backend
  /** Gives up the read, and makes `to` the field's backend. */
  cancel(): void
  /** Settles once the particles have arrived, and taken the steps that waited. */
  done?: Promise<void>
  resume?(): void
}

/** Keeps a field's particles on the device, where compute shaders give birth to them and move them. */
export class GpuBackend implements Backend {
  /** The ids that `kill` was given. */
  readonly kills: number[] = []
  handOver?: HandOver
  /** Why the GPU cannot draw from a shape, once an `emit` or a sub-emitter has brought one. */
  refusedShape?: string
  readonly bytes = Infinity
  readonly time: Timebase = { epoch: 0, now: 0, born: 0 }
  readonly stepper: GpuStepper
  private settings: Settings
  private readonly buffers: ParticleBuffers
  private readonly births: BirthQueue
  private readonly slots: SlotAllocator
  private readonly columns: ExtraColumns
  private readonly counter: AliveCounter
  /** The earliest birth of this step, in seconds since the epoch. */
  private earliest = Infinity
  /** Whether its kernels have been compiled, by a birth or ahead of one. */
  private used = false

  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly field: FieldContext,
    /** Has the field go to the CPU, and returns that backend. */
    private readonly fallBack: () => Backend,
  ) {
    const buffers = (this.buffers = new ParticleBuffers(renderer))
    this.settings = field.settings
    this.births = new BirthQueue(renderer, field, buffers, this.time)
    this.slots = new SlotAllocator(field, buffers, this.births)
    this.columns = new ExtraColumns(renderer, buffers, (count) => this.slots.fitColumns(count))
    this.stepper = new GpuStepper(renderer, field, buffers, this.time)
    this.counter = new AliveCounter(renderer, buffers)
    this.columns.use(this.settings.attributes)
  }

  get now(): number {
    return this.time.now
  }

  get born(): number {
    return (this.handOver?.to ?? this.time).born
  }

  get attributes(): DrawData['extraAttributes'] {
    return this.buffers.extraAttributes
  }

  get limit(): number {
    return this.slots.limit
  }

  get hasHomes(): boolean {
    return this.buffers.extraAttributes.includes(HOME[0])
  }

  get occupied(): boolean {
    return this.buffers.span > 0 || this.slots.populations.members > 0
  }

  get changing(): boolean {
    return this.occupied
  }

  get alive(): number {
    if (!this.occupied) return 0
    const { log, populations } = this.slots
    this.births.flush()
    return this.counter.correct(log.expected(this.field.clock.elapsed) + populations.members, this.now)
  }

  /** Runs the births that are waiting. The result holds until the field next changes. */
  drawData(): DrawData {
    this.births.flush()
    this.buffers.count = this.occupied ? this.buffers.used : 0
    return this.buffers
  }

  /** Takes over the particles of a pool, which is left empty. */
  takeFrom(pool: Pool): void {
    const { kit, clock } = this.field
    Object.assign(this.time, { epoch: pool.epoch, now: pool.now, born: pool.born })
    let longest = 0
    pool.forEach((slot) => (longest = Math.max(longest, pool.columns.lifetime[slot])))
    for (const value of kit.features.flatMap((feature) => feature.values ?? []))
      if (pool.column(value)) this.columns.keep(value, clock.elapsed + longest)
    upload(pool, this.buffers, this.slots, clock.elapsed)
  }

  readBack(): Promise<AppendTo> {
    this.births.flush()
    return download(this.buffers, this.slots, this.time)
  }

  configure(): void {
    const { settings: before, field } = this
    const { config, attributes, closedForm } = field.settings
    const spaceChanged = config.space !== before.config.space
    if (spaceChanged || closedForm !== before.closedForm) this.relaunch()
    this.settings = field.settings
    if (spaceChanged)
      this.rebase(config.space === 'local' ? field.matrixWorld.clone().invert() : field.matrixWorld, 0)
    this.columns.use(attributes)
  }

  prepare(): void {
    if (this.handOver) return
    this.slots.fitPopulations()
    this.stepper.sendTables()
  }

  postpone(resume: () => void): boolean {
    if (this.handOver) this.handOver.resume = resume
    return !!this.handOver
  }

  step(): void {
    if (this.handOver) return
    const { time, slots, columns, stepper } = this
    const { clock, sources } = this.field
    this.births.flush()
    if (clock.stepStart - time.epoch >= EPOCH_LENGTH) this.nextEpoch()
    const since = (this.earliest = time.now)
    time.now = Math.fround(clock.elapsed - time.epoch)
    slots.bornInStep = 0
    slots.trim()
    for (const source of sources) if (source) columns.useValues(source.params, clock.elapsed)
    columns.expire(clock.stepStart)

    // Replacements go first: they must not share a dispatch with the new members that a source may add.
    const killing = isKilling(this.settings.config)
    if (!killing) this.respawn(false, false)
    this.field.emitBirths()
    this.births.flush()
    const { settings } = this
    if (!this.used) this.compileAhead()
    if (settings.closedForm) return
    // Particles born before the step have further to go.
    const from = this.earliest < since - 1e-4 ? this.earliest : since
    stepper.advance(settings, from)
    for (let round = 1; killing && round <= (from < since ? MAX_ROUNDS : 1); round++) {
      if (!this.respawn(true, round === MAX_ROUNDS)) break
      stepper.advance(settings, Math.min(from, this.earliest))
    }
  }

  spawn(batch: SpawnBatch): number {
    const { params } = batch
    const { lifetime, mass } = params.config
    const { substeps } = this.stepper
    const refusal = shapeReason(params)
    if (refusal) this.refusedShape = refusal
    if (refusal || params.sampler.ready === false) return 0
    this.field.checkTilt(batch.to)
    batch.begin()
    if (batch.member >= 0) this.keepHomes(batch)
    this.columns.useValues(params, this.field.clock.elapsed)
    if (!this.settings.closedForm && isFar(batch.to))
      for (const attribute of RESIDUAL) this.columns.keep(attribute, Infinity)
    const born = this.slots.admit(batch)
    if (born === 0) return 0
    const lived = batch.staggered && lifetime[1] < Infinity ? lifetime[1] : 0
    this.earliest = Math.min(this.earliest, batch.time - lived - this.time.epoch)
    substeps.lightest = Math.min(substeps.lightest, mass[0])
    this.time.born += born
    return born
  }

  spawnNow(batch: SpawnBatch): number {
    this.slots.bornInStep = 0
    const born = this.handOver ? 0 : this.spawn(batch)
    return this.handOver || this.refusedShape ? this.fallBack().spawnNow(batch) : born
  }

  /** The field has asked for the CPU, which will do it once the particles are there. */
  kill(id: number): boolean {
    this.kills.push(id)
    return false
  }

  members(source: number): number {
    return this.slots.populations.membersOf(source)
  }

  holds(source: number): boolean {
    return this.slots.holds(source)
  }

  dismiss(batch: SpawnBatch): void {
    this.slots.populations.dismiss(batch)
  }

  redraw(batch: SpawnBatch, restyle: boolean, _renumber: boolean, carry: boolean): void {
    if (this.handOver) return
    this.columns.useValues(batch.params, this.field.clock.elapsed)
    // Two batches in one dispatch must not share a slot.
    this.births.flush()
    const moves = carry && !this.settings.physics.pullsHome ? CARRY | (this.hasHomes ? 0 : TO_HOME) : 0
    this.keepHomes(batch)
    this.slots.populations.redraw(batch, moves | (restyle ? RESTYLE : 0))
    this.births.flush()
  }

  disown(sources: readonly number[]): void {
    for (const source of sources) this.slots.populations.disown(source)
  }

  clear(): void {
    this.handOver?.to.clear()
    if (this.handOver) return this.handOver.cancel()
    this.births.forget()
    this.counter.forget()
    this.slots.clear()
    this.columns.expire(Infinity)
  }

  reset(): void {
    this.time.epoch = this.time.now = this.time.born = 0
    this.stepper.substeps.lightest = Infinity
  }

  read(_arrays: unknown, first: number): number {
    this.field.warn('read() cannot see particles on the GPU; await snapshotAsync()')
    return first
  }

  snapshot(): ParticleSnapshot[] {
    this.field.warn('snapshot() cannot see particles on the GPU; await snapshotAsync()')
    return []
  }

  async snapshotAsync(): Promise<ParticleSnapshot[]> {
    const { settings, handOver } = this
    if (handOver) return handOver.done!.then(() => handOver.to.snapshotAsync())
    const toWorld = this.field.space.toWorld.clone()
    const pool = Object.assign(new Pool(), this.time)
    const drawn = new Drawn(pool, () => settings.closedForm)
    new Modules(this.field, pool, drawn).configure(true)
    const appendTo = await this.readBack()
    appendTo(pool)
    return new PoolReader(pool, drawn, { settings, space: { toWorld } }).snapshot()
  }

  dispose(): void {
    this.buffers.dispose()
    this.births.dispose()
    this.stepper.tables.dispose()
  }

  /** For a field that starts empty, so that its first play compiles nothing. */
  private compileAhead(): void {
    this.used = true
    const all = new Set(this.field.sources.flatMap((source) => source?.params ?? []))
    const ready = [...all].filter((params) => !shapeReason(params) && params.sampler.ready !== false)
    if (this.occupied || ready.length === 0) return
    this.births.compile(ready)
    if (!this.settings.closedForm) this.stepper.compile(this.settings)
  }

  private keepHomes({ params }: SpawnBatch): void {
    if (params.shape.formation) for (const attribute of HOME) this.columns.keep(attribute, Infinity)
  }

  /** Returns whether any member may have been replaced. */
  private respawn(killing: boolean, late: boolean): boolean {
    const oldest = this.slots.populations.respawn(killing, late)
    if (oldest > 0) this.earliest = Math.min(this.earliest, this.now - oldest)
    this.births.flush()
    return oldest >= 0
  }

  /** Under a closed form, makes each particle's present state its launch, after which the law may change. */
  private relaunch(): void {
    this.births.flush()
    if (this.settings.closedForm) this.stepper.advance(this.settings, this.now - 1)
  }

  private nextEpoch(): void {
    this.relaunch()
    this.rebase(new Matrix4(), EPOCH_LENGTH)
    this.time.epoch += EPOCH_LENGTH
    this.time.now -= EPOCH_LENGTH
  }

  private rebase(matrix: Matrix4, seconds: number): void {
    const { buffers } = this
    const kernel = Kernel.of(
      this.renderer,
      ['rebase', namesOf(buffers.extraAttributes)],
      rebaseProgram(buffers.extraAttributes),
    )
    kernel.run({ buffers, matrix, seconds }, buffers.used)
  }
}
