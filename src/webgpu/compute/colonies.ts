import type { SpawnBatch } from '../../simulation/birth/batch.js'
import type { Source } from '../../simulation/birth/source.js'
import type { Field } from '../../simulation/field.js'
import { DEATH_MARGIN } from '../../simulation/pool/layout.js'
import { LATE, REHOME, RENEW, RESTYLE } from '../kernels/order.js'
import type { BirthQueue } from './birth-queue.js'
import type { Move } from './columns.js'

/** The slots of one standing population. */
export interface Colony {
  start: number
  size: number
  /** How many of them have been filled. */
  members: number
  /** The field's time by which all of them will have died, unless they are replaced. */
  until: number
  /** Whether any has a lifetime, and whether some may have died with no replacement. */
  mortal: boolean
  lapsed: boolean
}

/** A field's standing populations. A member is replaced in its own slot, so the CPU need never hear of a death. */
export class Colonies {
  readonly bySource = new Map<Source, Colony>()

  constructor(
    private readonly field: Field,
    private readonly births: BirthQueue,
  ) {}

  get members(): number {
    let sum = 0
    for (const colony of this.bySource.values()) sum += colony.members
    return sum
  }

  /** Whether each population has just the slots that it wants. */
  get fit(): boolean {
    const { sources } = this.field
    let room = this.field.limit
    for (const [source, colony] of this.bySource) {
      if (sources[source.index] === source) continue
      if (colony.members === 0) return false
      room -= colony.size
    }
    for (let i = 0; i < sources.length; i++) {
      const source = sources[i]
      const size = Math.max(0, Math.min(room, source?.standing.wanted ?? 0))
      if (source && size !== (this.bySource.get(source)?.size ?? 0)) return false
      room -= size
    }
    return true
  }

  /** Gives each population its slots. Returns how many that is, and the moves that bring the members along. */
  arrange(): [slots: number, moves: Move[]] {
    const { bySource, field } = this
    const moves: Move[] = []
    const orphans = [...bySource.keys()].filter((source) => field.sources[source.index] !== source)
    let start = 0
    for (const source of [...orphans, ...field.sources]) {
      if (!source) continue
      const colony = bySource.get(source) ?? {
        start,
        size: 0,
        members: 0,
        until: 0,
        mortal: false,
        lapsed: false,
      }
      const wanted = Math.min(field.limit - start, source.standing.wanted)
      colony.size = orphans.includes(source) ? colony.members : Math.max(0, wanted)
      source.standing.members = colony.members = Math.min(colony.members, colony.size)
      moves.push([colony.start, start, colony.members])
      colony.start = start
      start += colony.size
      if (colony.size > 0) bySource.set(source, colony)
      else bySource.delete(source)
    }
    return [start, moves]
  }

  /** Makes a batch of new members, as many as there are slots for. */
  admit(batch: SpawnBatch): number {
    const colony = this.of(batch)
    if (!colony) return 0
    batch.count = Math.min(batch.count, colony.size - colony.members)
    if (batch.count <= 0) return 0
    if (colony.members === 0) colony.mortal = colony.lapsed = false
    this.births.add(batch, 0, colony.start, colony.members, colony.size)
    colony.members += batch.count
    this.prolong(colony, batch)
    return batch.count
  }

  /**
   * Replaces the members that have died, from the moment of each death unless `late`. With `killing`, even an
   * endless life may have ended. Returns the age of the oldest that it may make, or −1 if it makes none.
   */
  renew(killing: boolean, late: boolean): number {
    const { field } = this
    let oldest = -1
    for (const [source, colony] of this.bySource) {
      if (colony.members === 0 || !(colony.mortal || killing)) continue
      const { batch, replacing, endsAt } = source.standing
      const present = field.sources[source.index] === source
      if (!present || !replacing || source.paused || batch.params.sampler.ready === false) {
        colony.lapsed = true
        if (field.clock.elapsed >= colony.until) source.standing.members = colony.members = 0
        continue
      }
      // After a lapse the gaps are filled as at the start, at every age.
      batch.staggered = colony.lapsed
      batch.time = Math.min(endsAt, field.clock.elapsed + DEATH_MARGIN)
      this.revisit(colony, batch, late || colony.lapsed ? RENEW | LATE : RENEW)
      const longest = this.prolong(colony, batch)
      oldest = Math.max(oldest, colony.lapsed && longest < Infinity ? longest : 0)
      colony.lapsed = false
    }
    return oldest
  }

  redraw(batch: SpawnBatch, restyled: boolean): void {
    const colony = this.of(batch)
    if (colony?.members) this.revisit(colony, batch, restyled ? REHOME | RESTYLE : REHOME)
  }

  /** For an emitter that has gone: members live out their time, and those with no end to it go now. */
  disband(source: Source): void {
    const colony = this.bySource.get(source)
    if (colony?.until === Infinity) colony.members = 0
  }

  private of(batch: SpawnBatch): Colony | undefined {
    return this.bySource.get(this.field.sources[batch.owner >> 1]!)
  }

  private revisit(colony: Colony, batch: SpawnBatch, mode: number): void {
    batch.member = 0
    batch.count = colony.members
    this.births.add(batch, mode, colony.start, 0, colony.size)
  }

  private prolong(colony: Colony, batch: SpawnBatch): number {
    const longest = batch.params.config.lifetime[1]
    colony.mortal ||= longest < Infinity
    colony.until = Math.max(colony.until, this.field.clock.elapsed + longest)
    return longest
  }
}
