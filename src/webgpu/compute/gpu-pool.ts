import { Matrix4, type WebGPURenderer } from 'three/webgpu'
import { skipUnseen, warnOfFullPool } from '../../simulation/birth/admission.js'
import type { SpawnBatch } from '../../simulation/birth/batch.js'
import type { Source } from '../../simulation/birth/source.js'
import type { Field } from '../../simulation/field.js'
import { EPOCH_LENGTH, NOBODY } from '../../simulation/pool/layout.js'
import type { Pool } from '../../simulation/pool/pool.js'
import type { Remote } from '../../simulation/remote.js'
import { snapshot, type ParticleSnapshot } from '../../simulation/snapshot.js'
import { deviceOf } from '../device.js'
import { Kernel } from '../kernels/kernel.js'
import { rebaseProgram, type Rebase } from '../kernels/upkeep.js'
import { BirthQueue } from './birth-queue.js'
import { Census } from './census.js'
import { Colonies } from './colonies.js'
import { Columns, slotLimit } from './columns.js'
import { GpuStepper } from './gpu-stepper.js'
import { Ledger } from './ledger.js'
import { download, upload } from './transfer.js'

/** A field's particles on the device. The CPU keeps books on batches, and never sees a particle. */
export class GpuPool implements Remote {
  readonly columns: Columns
  readonly births: BirthQueue
  readonly colonies: Colonies
  readonly stepper: GpuStepper
  /** The most slots that the device can bind. */
  readonly most: number
  private readonly ledger = new Ledger()
  private readonly census: Census
  /** By source index: the field's time by which all that it has given the ring will have died. */
  private until: number[] = []

  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly field: Field,
  ) {
    const columns = (this.columns = new Columns(renderer))
    this.births = new BirthQueue(renderer, field, columns)
    this.colonies = new Colonies(field, this.births)
    this.stepper = new GpuStepper(renderer, field, columns)
    this.census = new Census(renderer, columns)
    this.most = slotLimit(deviceOf(renderer)!)[0]
    columns.keepHomes(!!field.pool.homes)
  }

  get occupied(): boolean {
    return this.columns.span > 0 || this.colonies.members > 0
  }

  get alive(): number {
    if (!this.occupied) return 0
    const { clock, pool } = this.field
    this.births.flush()
    return this.census.correct(this.ledger.expected(clock.elapsed) + this.colonies.members, pool.now)
  }

  holds(source: Source): boolean {
    const inRing = this.columns.span > 0 && this.until[source.index] > this.field.clock.elapsed
    return inRing || source.standing.members > 0
  }

  redraw(batch: SpawnBatch, restyled: boolean): void {
    // Two orders in one dispatch must not share a slot.
    this.births.flush()
    this.colonies.redraw(batch, restyled)
    this.births.flush()
  }

  download(): Promise<Pool> {
    this.births.flush()
    return download(this.field, this.columns, this.colonies)
  }

  async snapshot(): Promise<ParticleSnapshot[]> {
    const { closedForm, space } = this.field
    const toWorld = space.toWorld.clone()
    return snapshot(this.field, await this.download(), closedForm, toWorld)
  }

  /** Takes over the particles of the field's own pool, which is left empty. */
  takeOver(): void {
    const { field, columns, colonies } = this
    const { pool, sources } = field
    const byOwner = new Map<Source | undefined, number[]>()
    pool.forEach((slot) => {
      const owner = pool.owner[slot] & 1 ? sources[pool.owner[slot] >> 1] : undefined
      if (!byOwner.has(owner)) byOwner.set(owner, [])
      if (pool.lives(slot)) byOwner.get(owner)!.push(slot)
    })
    const others = byOwner.get(undefined) ?? []
    this.rearrange(others.length)
    for (const [source, colony] of colonies.bySource) {
      const members = (byOwner.get(source) ?? []).slice(0, colony.size)
      const { time, shortest, longest } = upload(field, members, columns, colony.start)
      source.standing.members = members.length
      Object.assign(colony, { members: members.length, until: time + longest, mortal: shortest < Infinity })
    }
    const run = upload(field, others.slice(Math.max(0, others.length - columns.ring)), columns, columns.fixed)
    // What is left of their lives is not spread evenly, so all count until the last has gone.
    this.ledger.restart({ ...run, shortest: run.longest })
    columns.span = run.count
    this.until = sources.map(() => run.time + run.longest)
    pool.clear()
    pool.compact(1)
  }

  /** Frees the oldest slots, whose particles are surely dead. */
  trim(): void {
    this.columns.drop(this.ledger.trim(this.field.clock.elapsed))
  }

  /** Puts as much of a batch in the ring as `capacity` and `overflow` allow, and returns how much. */
  admit(batch: SpawnBatch): number {
    const { field, columns, ledger, births } = this
    const { clock, config } = field
    const longest = batch.params.config.lifetime[1]
    const limit = Math.max(0, field.limit - columns.fixed)
    skipUnseen(field, batch)
    const most = Math.max(0, limit - field.bornInStep)
    const evicts = config.overflow === 'oldest'
    const crowded = columns.span + batch.count > limit
    const held = crowded ? ledger.held(clock.elapsed) : columns.span
    const alive = crowded && !evicts ? ledger.likelyMost(clock.elapsed) : held
    if (alive + batch.count > limit) warnOfFullPool(field)
    if (evicts && batch.count > most) batch.skip(batch.count - most)
    const room = evicts ? most : Math.min(most, limit - alive, this.most - columns.fixed - held)
    const count = (batch.count = Math.max(0, Math.min(batch.count, room)))
    if (count === 0) return 0
    if (evicts && held + count > limit) columns.drop(ledger.trim(clock.elapsed, held + count - limit))

    if (columns.span + count > columns.ring) this.rearrange(count)
    if (births.threads + count > columns.ring) births.flush()
    births.add(batch, 0, columns.fixed, (columns.tail + columns.span) % columns.ring, columns.ring)
    columns.span += count
    ledger.add(batch, clock.elapsed)
    const index = batch.owner >> 1
    if (batch.owner !== NOBODY) this.until[index] = Math.max(this.until[index] ?? 0, clock.elapsed + longest)
    return count
  }

  /** Gives the standing populations their slots, and the ring room for `more`. */
  rearrange(more = 0): void {
    const { columns, field, ledger } = this
    this.births.flush()
    const [fixed, members] = this.colonies.arrange()
    const now = field.clock.elapsed
    columns.drop(ledger.trim(now, Math.max(0, ledger.held(now) + fixed - this.most)))
    const needed = ledger.held(now) + more
    // Spare slots make it rare that the runs must be closed up, or the ring grow again.
    const roomy = Math.min(2 * needed, Math.ceil(1.2 * Math.max(needed, field.limit)))
    const ring = Math.min(this.most - fixed, Math.max(roomy, more > 0 ? Math.max(64, columns.ring) : 0))
    columns.rearrange(fixed, ring, members, ledger.compact(now))
  }

  /** Moves every stored time back by an epoch. */
  nextEpoch(): void {
    this.rebase({ seconds: EPOCH_LENGTH })
  }

  rebase(change: Partial<Rebase>): void {
    const { columns } = this
    const hasHomes = !!columns.homes
    this.births.flush()
    if (columns.used === 0) return
    const state = { columns, matrix: new Matrix4(), scale: 1, seconds: 0, settle: false, ...change }
    Kernel.of(this.renderer, `rebase ${hasHomes}`, rebaseProgram(hasHomes)).run(state, columns.used)
  }

  clear(): void {
    this.births.forget()
    this.ledger.restart()
    this.census.forget()
    this.colonies.bySource.clear()
    this.columns.drop(this.columns.span)
    this.until = []
    if (this.columns.fixed > 0) this.rearrange()
  }

  dispose(): void {
    this.columns.dispose()
    this.births.dispose()
    this.stepper.tables.dispose()
  }
}
