import type { LinearLaw } from '../../simulation/motion/force.js'
import { DragIntegral } from '../../simulation/motion/drag-integral/index.js'
import { BIRTH, LIFETIME, MASS, MOMENT, STRIDE, VELOCITY } from '../../simulation/pool/layout.js'
import type { Pool } from '../../simulation/pool/pool.js'
import { rowLength } from '../../simulation/pool/ring.js'
import { Arrivals } from './arrivals.js'

// A block holds the least of each value of the motion column, then the greatest, then these two.
const MOST = STRIDE
const LAST_DEATH = 2 * STRIDE
const LONGEST_FLIGHT = LAST_DEATH + 1
const WIDTH = LAST_DEATH + 2

/** Some thirty blocks: more would bound little tighter, and each costs on every frame. */
const blockLength = (slots: number): number => 4 * rowLength(slots)

const least = /* @__PURE__ */ new DragIntegral()
const most = /* @__PURE__ */ new DragIntegral()

/** Bounds a field that has a closed form, at a cost that goes with its births and not with its population. */
export class LaunchExtents {
  private blocks = new Float32Array()
  private readonly arrivals = new Arrivals()

  /** Takes in the new launches, and writes the present extent as `packStream` does, though not as tightly. */
  measure(pool: Pool, law: LinearLaw, extent: Float64Array): void {
    this.gather(pool)
    const { blocks } = this
    extent.fill(Infinity, 0, 3).fill(-Infinity, 3, 6)[6] = 0
    for (let at = 0; at < blocks.length && pool.span > 0; at += WIDTH) {
      if (blocks[at + LAST_DEATH] <= pool.now) continue
      const lightest = blocks[at + MASS]
      const heaviest = blocks[at + MOST + MASS]
      // A flight's reach and push both rise with its time and fall with its decay.
      least.dt = Math.max(0, pool.now - blocks[at + MOST + MOMENT])
      least.decay = law.drag / lightest
      least.solve()
      most.dt = Math.min(pool.now - blocks[at + MOMENT], blocks[at + LONGEST_FLIGHT])
      most.decay = law.drag / heaviest
      most.solve()
      let speed = 0
      for (let axis = 0; axis < 3; axis++) {
        const slow = blocks[at + VELOCITY + axis]
        const fast = blocks[at + MOST + VELOCITY + axis]
        const force = law.force[axis]
        const weak = law.acceleration[axis] + force / (force > 0 ? heaviest : lightest)
        const strong = law.acceleration[axis] + force / (force > 0 ? lightest : heaviest)
        const low = slow * (slow > 0 ? least : most).reach + weak * (weak > 0 ? least : most).push
        const high = fast * (fast > 0 ? most : least).reach + strong * (strong > 0 ? most : least).push
        extent[axis] = Math.min(extent[axis], blocks[at + axis] + low)
        extent[3 + axis] = Math.max(extent[3 + axis], blocks[at + MOST + axis] + high)
        speed += (Math.max(-slow, fast) + Math.max(-weak, strong) * most.reach) ** 2
      }
      extent[6] = Math.max(extent[6], Math.sqrt(speed))
    }
  }

  private gather(pool: Pool): void {
    const fresh = this.arrivals.take(pool)
    const length = blockLength(pool.slots)
    if (this.arrivals.restarted) {
      const floats = Math.ceil(pool.slots / length) * WIDTH
      if (floats !== this.blocks.length) this.blocks = new Float32Array(floats)
      for (let first = 0; first < pool.slots; first += length) this.add(pool, first, length, length)
      return
    }
    for (let index = pool.span - fresh; index < pool.span;) {
      const slot = pool.slotAt(index)
      const count = Math.min(length - (slot % length), pool.slots - slot, pool.span - index)
      // On entering a block, start it afresh: the oldest particles may still be in its far end.
      this.add(pool, slot, slot % length === 0 ? length : count, length)
      index += count
    }
  }

  /** Widens a block to take in `count` of its slots. Given all of them, it forgets what it held. */
  private add(pool: Pool, first: number, count: number, length: number): void {
    const { blocks } = this
    const motion = pool.motion.floats
    const record = pool.record.floats
    const block = Math.floor(first / length) * WIDTH
    if (count === length)
      blocks.fill(Infinity, block, block + MOST).fill(-Infinity, block + MOST, block + WIDTH)
    const end = Math.min(first + count, pool.slots)
    for (let slot = first; slot < end; slot++) {
      if (!pool.lives(slot)) continue
      const at = slot * STRIDE
      for (let part = 0; part < STRIDE; part++) {
        const value = motion[at + part]
        if (value < blocks[block + part]) blocks[block + part] = value
        if (value > blocks[block + MOST + part]) blocks[block + MOST + part] = value
      }
      const death = record[at + BIRTH] + record[at + LIFETIME]
      const flight = death - motion[at + MOMENT]
      if (death > blocks[block + LAST_DEATH]) blocks[block + LAST_DEATH] = death
      if (flight > blocks[block + LONGEST_FLIGHT]) blocks[block + LONGEST_FLIGHT] = flight
    }
  }
}
