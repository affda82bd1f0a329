import { BIRTH, DEATH_MARGIN, EPOCH_LENGTH, ID, LIFETIME, MOMENT, STRIDE } from './layout.js'
import { FREE, Ring, type Column } from './ring.js'
import type { SlotList } from './slot-list.js'

const BLOCK_BITS = 4

/** A field's particles: a ring with their motion and birth records, and what finds the expired ones quickly. */
export class Pool extends Ring {
  readonly motion = this.addColumn(STRIDE)
  readonly record = this.addColumn(STRIDE)
  /** Only while a spring needs it: x, y, z of each particle's home. */
  homes?: Column
  /** Only once a standing population has a shape of separate points: which member of it each particle is. */
  members?: Column
  /** The next birth number. */
  born = 0
  /** The field's time from which stored times count. */
  epoch = 0
  /** The present, in seconds since the epoch, as a 32-bit float holds it. */
  now = 0
  /** No particle in a block of slots dies before this, so most blocks need no look. */
  private soonest = new Float64Array()

  /** Call it once a new particle's record is written. */
  schedule(slot: number): void {
    const record = this.record.floats
    const death = record[slot * STRIDE + BIRTH] + record[slot * STRIDE + LIFETIME]
    if (death < this.soonest[slot >> BLOCK_BITS]) this.soonest[slot >> BLOCK_BITS] = death
  }

  /** Whether the slot holds a particle whose time is not up. The pool may hold expired ones until `expire`. */
  lives(slot: number): boolean {
    const record = this.record.floats
    const at = slot * STRIDE
    return this.owner[slot] !== FREE && record[at + BIRTH] + record[at + LIFETIME] > this.now + DEATH_MARGIN
  }

  /** Releases every particle whose time is up or, given a list, puts them in it for the caller to release. */
  expire(list?: SlotList): void {
    const { owner, soonest, slots } = this
    const record = this.record.floats
    const limit = this.now + DEATH_MARGIN
    for (let block = 0; block < soonest.length; block++) {
      if (soonest[block] > limit) continue
      let next = Infinity
      const end = Math.min(slots, (block + 1) << BLOCK_BITS)
      for (let slot = block << BLOCK_BITS; slot < end; slot++) {
        if (owner[slot] === FREE) continue
        const death = record[slot * STRIDE + BIRTH] + record[slot * STRIDE + LIFETIME]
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

  /** Ends a particle before its time, where a renderer that goes by the record would still draw it. */
  remove(slot: number): void {
    this.release(slot)
    this.record.floats[slot * STRIDE + LIFETIME] = 0
    this.revision++
  }

  idAt(slot: number): number {
    return this.born - ((this.born - this.record.words[slot * STRIDE + ID]) >>> 0)
  }

  /** Calls back with each held slot, oldest first. For changes of config, not for every frame. */
  forEach(visit: (slot: number) => void): void {
    for (let index = 0; index < this.span; index++) {
      const slot = this.slotAt(index)
      if (this.owner[slot] !== FREE) visit(slot)
    }
  }

  /**
   * Under a closed form a shader knows the dead only by their records. One that a collider ended has time left on it,
   * and a hole's birth is left behind when the epoch moves on, so either would come back to life.
   */
  buryHoles(): void {
    for (let slot = 0; slot < this.slots; slot++) {
      if (this.owner[slot] === FREE) this.record.floats[slot * STRIDE + LIFETIME] = -1e30
    }
    this.revision++
  }

  nextEpoch(): void {
    this.forEach((slot) => {
      this.record.floats[slot * STRIDE + BIRTH] -= EPOCH_LENGTH
      this.motion.floats[slot * STRIDE + MOMENT] -= EPOCH_LENGTH
    })
    this.epoch += EPOCH_LENGTH
    this.now -= EPOCH_LENGTH
    this.forgetSchedule()
    this.buryHoles()
  }

  override compact(least?: number): void {
    super.compact(least)
    this.forgetSchedule()
  }

  override save(): () => void {
    const restoreRing = super.save()
    const { born, epoch, now } = this
    return () => {
      restoreRing()
      Object.assign(this, { born, epoch, now })
      this.forgetSchedule()
    }
  }

  private forgetSchedule(): void {
    const blocks = (this.slots >> BLOCK_BITS) + 1
    if (blocks !== this.soonest.length) this.soonest = new Float64Array(blocks)
    this.soonest.fill(-Infinity)
  }
}
