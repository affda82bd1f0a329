import { MAX_AUTO_CAPACITY } from '../../config/limits.js'
import { LIFETIME } from '../../math/random.js'
import {
  DEATH_MARGIN,
  EPOCH_LENGTH,
  HOME,
  MASS,
  MEMBER,
  MOTION,
  RECORD,
  RESIDUAL,
  TURN,
  type Attribute,
  type Columns,
} from './attributes.js'
import { FREE, isMember, NOBODY, ownerOf, sourceIndex } from './owner.js'
import { Ring } from './ring.js'
import type { SlotList } from './slot-list.js'

/** Expiry looks at blocks of 2 ** this many slots. */
const BLOCK_BITS = 4
/** Slots for each particle of capacity. The spare ones hold the holes, so that compacting is rare. */
const SLACK = 1.15
const MAX_AUTO_SLOTS = 1.3 * MAX_AUTO_CAPACITY
/** A guess at what a steady rate will need is trusted up to this many slots, or eight times those that it has filled. */
const MAX_GUESS = 4096

/** With more slots than this to send again, sending all is quicker. */
const MAX_ENDED = 64

const CORE = [...MOTION, ...RECORD, MEMBER, ...HOME, ...RESIDUAL]
const ALWAYS = [...MOTION, ...RECORD].filter((attribute) => attribute !== MASS && attribute !== TURN)

/** A field's particles on the CPU: a ring with the core's columns, and what finds the expired ones quickly. */
export class Pool extends Ring {
  /** The core's columns by name. It is replaced whenever they are, so take it afresh after anything that adds one. */
  columns!: Columns
  /** Those that have a column. It is replaced with `columns`. */
  attributes!: readonly Attribute[]
  /** Those of them that are drawn from a `range` at birth. */
  values!: readonly Attribute[]
  /** Counts changes to the living particles' values in the features' columns, which must then be uploaded again. */
  edits = 0
  /** The next birth number. */
  born = 0
  /** The field's time from which stored times count. */
  epoch = 0
  /** The present, in seconds since the epoch, as a 32-bit float holds it. */
  now = 0
  /** Counts the times that every particle's `MOTION` has changed, and nothing else. */
  relaunches = 0
  /** How many of the particles are members of standing populations. */
  members = 0
  /** Slots whose lifetime has been cut short. Whoever uploads the pool sends them again, and empties this. */
  readonly ended: number[] = []
  /** Each hears of a particle just before it is released. */
  watchers: readonly { died?(slot: number): void }[] = []
  /** How many each owner has, but for `NOBODY`. */
  private counts: number[] = []
  /** No particle in a block of slots dies before this, so most blocks need no look. */
  private soonest = new Float64Array()
  /** The same for all the blocks. */
  private soonestOfAll = -Infinity

  constructor() {
    super()
    this.use(ALWAYS)
  }

  countOf(owner: number): number {
    return owner < this.counts.length ? this.counts[owner] : 0
  }

  /** Whether it has any of a source's particles, expired or not. */
  holds(source: number): boolean {
    return this.countOf(ownerOf(source, false)) + this.countOf(ownerOf(source, true)) > 0
  }

  override append(owner: number): number {
    this.count(owner, 1)
    return super.append(owner)
  }

  /** Takes in `count` new particles that have been written after the newest, in a row. `least` is their `SpawnParams`'. */
  appendRun(owner: number, count: number, least: Float64Array): void {
    const first = this.slotAt(this.span)
    const death = this.columns.birth[first] + Math.fround(least[LIFETIME])
    for (let block = first >> BLOCK_BITS; block << BLOCK_BITS < first + count; block++)
      this.soonest[block] = Math.min(this.soonest[block], death)
    this.soonestOfAll = Math.min(this.soonestOfAll, death)
    this.owner.fill(owner, first, first + count)
    this.count(owner, count)
    this.span += count
    this.held += count
    this.appended += count
    this.born += count
  }

  override release(slot: number): void {
    for (let i = 0; i < this.watchers.length; i++) this.watchers[i].died!(slot)
    this.count(this.owner[slot], -1)
    super.release(slot)
  }

  /** Call it once a new particle's birth and lifetime are written. */
  schedule(slot: number): void {
    const death = this.columns.birth[slot] + this.columns.lifetime[slot]
    if (death < this.soonest[slot >> BLOCK_BITS]) this.soonest[slot >> BLOCK_BITS] = death
    if (death < this.soonestOfAll) this.soonestOfAll = death
  }

  /** Whether the slot holds a particle whose time is not up. The pool may hold expired ones until `expire`. */
  lives(slot: number): boolean {
    const { birth, lifetime } = this.columns
    return this.owner[slot] !== FREE && birth[slot] + lifetime[slot] > this.now + DEATH_MARGIN
  }

  /** Releases every particle whose time is up or, given a list, puts them in it for the caller to release. */
  expire(list?: SlotList): void {
    const { owner, soonest, slots } = this
    const { birth, lifetime } = this.columns
    const limit = this.now + DEATH_MARGIN
    if (this.soonestOfAll > limit) return
    // Looking for the true least would slow the loop, and this is enough to spare a second look in one step.
    this.soonestOfAll = limit + 1e-9
    for (let block = 0; block < soonest.length; block++) {
      if (soonest[block] > limit) continue
      let next = Infinity
      const end = Math.min(slots, (block + 1) << BLOCK_BITS)
      for (let slot = block << BLOCK_BITS; slot < end; slot++) {
        if (owner[slot] === FREE) continue
        const death = birth[slot] + lifetime[slot]
        if (death > limit) next = death < next ? death : next
        else if (list) list.push(slot)
        else this.release(slot)
      }
      soonest[block] = next
    }
  }

  /** Releases the expired particles at the tail only, which costs no more than their number. */
  expireTail(): void {
    for (; this.span > 0 && !this.lives(this.tail); this.span--) {
      if (this.owner[this.tail] !== FREE) this.release(this.tail)
      this.tail = this.slotAt(1)
    }
  }

  /** Ends a particle before its time, where a shader that goes by its lifetime would still draw it. */
  remove(slot: number): void {
    this.release(slot)
    this.markEnded(slot)
  }

  /** The same, for a slot that has been released. */
  markEnded(slot: number): void {
    this.columns.lifetime[slot] = 0
    if (this.ended.push(slot) <= MAX_ENDED) return
    this.ended.length = 0
    this.revision++
  }

  /** For sources that have gone: their particles live out their time, and members with no end to it go now. */
  disown(sources: readonly number[]): void {
    const holding = sources.filter((source) => this.holds(source))
    if (holding.length === 0) return
    const gone = new Set(holding)
    this.forEach((slot) => {
      const owner = this.owner[slot]
      if (!gone.has(sourceIndex(owner))) return
      if (isMember(owner) && this.columns.lifetime[slot] === Infinity) return this.remove(slot)
      this.count(owner, -1)
      this.owner[slot] = NOBODY
    })
  }

  idAt(slot: number): number {
    return this.born - ((this.born - this.columns.id[slot]) >>> 0)
  }

  /** Calls back with each held slot, oldest first. For changes of config, not for every frame. */
  forEach(visit: (slot: number) => void): void {
    for (let index = 0; index < this.span; index++) {
      const slot = this.slotAt(index)
      if (this.owner[slot] !== FREE) visit(slot)
    }
  }

  /**
   * Marks the holes as long dead. Under a closed form a shader knows the dead only by their birth and lifetime, so it
   * would draw one that a collider ended early, or one whose birth was not moved back with the epoch.
   */
  markHoles(): void {
    const { lifetime } = this.columns
    for (let slot = 0; slot < this.slots; slot++) if (this.owner[slot] === FREE) lifetime[slot] = -1e30
    this.revision++
  }

  nextEpoch(): void {
    const { birth, moment } = this.columns
    for (let slot = 0; slot < this.slots; slot++) {
      birth[slot] -= EPOCH_LENGTH
      moment[slot] -= EPOCH_LENGTH
    }
    this.epoch += EPOCH_LENGTH
    this.now -= EPOCH_LENGTH
    this.forgetSchedule()
    this.markHoles()
  }

  /** The `capacity` that so many bytes would hold, with the present columns. */
  capacityIn(bytes: number): number {
    return Math.max(0, Math.floor(bytes / (SLACK * this.slotBytes)))
  }

  fitCapacity(capacity: number): void {
    this.compact(Math.ceil(SLACK * Math.max(capacity, this.held, 1)))
  }

  /** Makes the next `count` appends possible. A pool with no `capacity` grows, unless it is mostly holes. */
  reserve(count: number, capacity: number | undefined, guess: number): void {
    const { slots } = this
    if (this.span + count <= slots) return
    const needed = this.held + count
    const enough = capacity !== undefined || 2 * needed <= slots || slots >= MAX_AUTO_SLOTS
    if (enough && needed <= slots) return this.compact()
    const grown = Math.max(SLACK * needed, 1.5 * slots, Math.min(guess, Math.max(MAX_GUESS, 8 * slots)), 32)
    this.compact(Math.ceil(Math.max(needed, Math.min(grown, MAX_AUTO_SLOTS))))
  }

  override clear(): void {
    super.clear()
    this.counts.fill((this.members = 0))
  }

  override compact(least?: number): void {
    super.compact(least)
    this.forgetSchedule()
  }

  override save(): () => void {
    const restoreRing = super.save()
    const { born, epoch, now, members } = this
    const counts = [...this.counts]
    return () => {
      restoreRing()
      Object.assign(this, { born, epoch, now, members, counts: [...counts] })
      this.forgetSchedule()
    }
  }

  protected override reallocate(slots: number): void {
    super.reallocate(slots)
    const named = CORE.map((attribute) => [
      attribute.name,
      this.column(attribute)?.[attribute.integer ? 'words' : 'floats'],
    ])
    this.columns = Object.fromEntries(named)
    this.attributes = [...this.inUse.keys()]
    this.values = this.attributes.filter((attribute) => 'range' in attribute)
  }

  private count(owner: number, change: number): void {
    if (owner === NOBODY) return
    while (owner >= this.counts.length) this.counts.push(0)
    this.counts[owner] += change
    if (isMember(owner)) this.members += change
  }

  private forgetSchedule(): void {
    const blocks = (this.slots >> BLOCK_BITS) + 1
    if (blocks !== this.soonest.length) this.soonest = new Float64Array(blocks)
    this.soonest.fill((this.soonestOfAll = -Infinity))
  }
}
