import type { FieldContext } from '../../simulation/backend.js'
import type { SpawnBatch } from '../../simulation/birth/batch.js'
import { DEATH_MARGIN } from '../../simulation/pool/attributes.js'
import { sourceIndex } from '../../simulation/pool/owner.js'
import { LATE, REDRAW, RESPAWN } from '../kernels/batch-layout.js'
import type { BirthQueue } from './birth-queue.js'
import type { Move } from './particle-buffers.js'

/** The slots of one standing population. */
export class Block {
  start = 0
  size = 0
  /** How many of them have been filled. */
  members = 0
  /** The field's time by which all of them will have died, unless they are replaced. */
  until = 0
  /** Whether any member has a finite lifetime. */
  mortal = false
  /** Whether some may have died with no replacement. */
  hasGaps = false

  /** `source` is the index of its source, or −1 once that has gone. */
  constructor(public source: number) {}
}

/** A field's standing populations. A member is replaced in its own slot, so the CPU need never hear of a death. */
export class Populations {
  /** In the order of their slots. */
  blocks: Block[] = []
  private bySource: (Block | undefined)[] = []

  constructor(
    private readonly field: FieldContext,
    private readonly births: BirthQueue,
  ) {}

  get members(): number {
    let sum = 0
    for (const { members } of this.blocks) sum += members
    return sum
  }

  membersOf(source: number): number {
    return this.bySource[source]?.members ?? 0
  }

  /** Whether each population has just the slots that `arrange` would give it. */
  fits(limit: number): boolean {
    const { sources } = this.field
    for (const { source, members, size } of this.blocks) {
      if (source >= 0) continue
      if (members === 0) return false
      limit -= size
    }
    for (let i = 0; i < sources.length; i++) {
      const size = Math.max(0, Math.min(limit, sources[i]?.population.wanted ?? 0))
      if (size !== (this.bySource[i]?.size ?? 0)) return false
      limit -= size
    }
    return true
  }

  /** Shares out up to `limit` slots. Returns how many it took, and the moves that bring the members along. */
  arrange(limit: number): [slots: number, moves: Move[]] {
    const { sources } = this.field
    const owned = sources.map((source, i) => source && (this.bySource[i] ?? new Block(i)))
    const blocks = [...this.blocks.filter(({ source }) => source < 0), ...owned.filter((block) => !!block)]
    let start = 0
    const moves = blocks.map((block): Move => {
      const from = block.start
      const wanted = sources[block.source]?.population.wanted
      block.size = wanted === undefined ? block.members : Math.max(0, Math.min(limit - start, wanted))
      block.members = Math.min(block.members, block.size)
      block.start = start
      start += block.size
      return [from, block.start, block.members]
    })
    this.blocks = blocks.filter(({ size }) => size > 0)
    this.bySource = owned.map((block) => (block?.size ? block : undefined))
    return [start, moves]
  }

  /** Makes a batch of new members, as many as there are slots for. */
  admit(batch: SpawnBatch): number {
    const block = this.bySource[sourceIndex(batch.owner)]
    if (!block) return 0
    batch.count = Math.min(batch.count, block.size - block.members)
    if (batch.count <= 0) return 0
    if (block.members === 0) block.mortal = block.hasGaps = false
    this.births.add(batch, 0, block.start, block.members, block.size)
    block.members += batch.count
    this.extendLife(block, batch)
    return batch.count
  }

  /**
   * Replaces the members that have died, from the moment of each death unless `late`. With `killing`, even an
   * endless life may have ended. Returns the age of the oldest that it may make, or −1 if it makes none.
   */
  respawn(killing: boolean, late: boolean): number {
    const { clock, sources } = this.field
    let oldest = -1
    for (const block of this.blocks) {
      if (block.members === 0 || !(block.mortal || killing)) continue
      const source = sources[block.source]
      if (!source?.population.replacing || source.paused || source.params.sampler.ready === false) {
        block.hasGaps = true
        if (clock.elapsed >= block.until) block.members = 0
        continue
      }
      const { batch, endsAt } = source.population
      // Gaps are filled as at the start, with particles of every age.
      batch.staggered = block.hasGaps
      batch.time = Math.min(endsAt, clock.elapsed + DEATH_MARGIN)
      this.addForAll(block, batch, late || block.hasGaps ? RESPAWN | LATE : RESPAWN)
      const longest = this.extendLife(block, batch)
      oldest = Math.max(oldest, block.hasGaps && longest < Infinity ? longest : 0)
      block.hasGaps = false
    }
    return oldest
  }

  dismiss({ owner, population }: SpawnBatch): void {
    const block = this.bySource[sourceIndex(owner)]
    if (block) block.members = Math.min(block.members, population)
  }

  redraw(batch: SpawnBatch, flags: number): void {
    const block = this.bySource[sourceIndex(batch.owner)]
    if (block?.members) this.addForAll(block, batch, REDRAW | flags)
  }

  /** For a source that has gone: members live out their time, and those with no end to it go now. */
  disown(source: number): void {
    const block = this.bySource[source]
    if (!block) return
    if (block.until === Infinity) block.members = 0
    block.source = -1
    this.bySource[source] = undefined
  }

  clear(): void {
    this.blocks = []
    this.bySource = []
  }

  /** Queues a batch that has a thread for each member. */
  private addForAll(block: Block, batch: SpawnBatch, flags: number): void {
    batch.member = 0
    batch.count = block.members
    this.births.add(batch, flags, block.start, 0, block.size)
  }

  private extendLife(block: Block, batch: SpawnBatch): number {
    const longest = batch.params.config.lifetime[1]
    block.mortal ||= longest < Infinity
    block.until = Math.max(block.until, this.field.clock.elapsed + longest)
    return longest
  }
}
