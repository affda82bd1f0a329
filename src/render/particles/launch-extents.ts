import type { Accelerator } from '../../simulation/motion/accelerator.js'
import { DragIntegral } from '../../simulation/motion/drag-integral/index.js'
import type { LinearLaw } from '../../simulation/motion/force.js'
import { MOTION } from '../../simulation/pool/attributes.js'
import type { Pool } from '../../simulation/pool/pool.js'
import { rowLength } from '../../simulation/pool/ring.js'
import { staging } from './data-buffer.js'
import { NewSlots } from './new-slots.js'

// A block of slots keeps the least of each of the 8 `MOTION` attributes, then the greatest, then two times.
const MASS = 3
const VELOCITY = 4
const MOMENT = 7
const MAX = 8
const LAST_DEATH = 16
/** From a launch to its death. */
const LONGEST_TIME = 17
const WIDTH = 18

/** Some thirty blocks: more would bound little tighter, and each costs on every frame. */
const blockLength = (slots: number): number => 4 * rowLength(slots)

const EVEN = [1, 1]

const least = /* @__PURE__ */ new DragIntegral()
const most = /* @__PURE__ */ new DragIntegral()

/** Bounds a field that has a closed form, at a cost that goes with its births and not with its population. */
export class LaunchExtents {
  private blocks = new Float32Array()
  private readonly newSlots = new NewSlots()

  /** For when every launch has changed. */
  forget(): void {
    this.newSlots.forget()
  }

  /**
   * Takes in the new launches, and writes the present extent as `CpuBackend.pack` does, though not as tightly.
   * `pace` is the least and the most that the flight is multiplied by.
   */
  measure(
    pool: Pool,
    law: LinearLaw,
    extent: Float64Array,
    pace: readonly number[] = EVEN,
    accelerator?: Accelerator,
  ): void {
    this.gather(pool, accelerator)
    const { blocks } = this
    extent.fill(Infinity, 0, 3).fill(-Infinity, 3, 6)[6] = 0
    for (let at = 0; at < blocks.length && pool.span > 0; at += WIDTH) {
      if (blocks[at + LAST_DEATH] <= pool.now) continue
      const lightest = blocks[at + MASS]
      const heaviest = blocks[at + MAX + MASS]
      // The drag integral's reach and push both rise with the time and fall with the decay.
      least.dt = Math.max(0, pool.now - blocks[at + MAX + MOMENT])
      least.decay = law.drag / lightest
      least.solve()
      most.dt = Math.min(pool.now - blocks[at + MOMENT], blocks[at + LONGEST_TIME])
      most.decay = law.drag / heaviest
      most.solve()
      const gained = most.reach
      least.reach *= pace[0]
      least.push *= pace[0]
      most.reach *= pace[1]
      most.push *= pace[1]
      let speed = 0
      for (let axis = 0; axis < 3; axis++) {
        const slow = blocks[at + VELOCITY + axis]
        const fast = blocks[at + MAX + VELOCITY + axis]
        const force = law.force[axis]
        const weak = law.acceleration[axis] + force / (force > 0 ? heaviest : lightest)
        const strong = law.acceleration[axis] + force / (force > 0 ? lightest : heaviest)
        const low = slow * (slow > 0 ? least : most).reach + weak * (weak > 0 ? least : most).push
        const high = fast * (fast > 0 ? most : least).reach + strong * (strong > 0 ? most : least).push
        extent[axis] = Math.min(extent[axis], blocks[at + axis] + low)
        extent[3 + axis] = Math.max(extent[3 + axis], blocks[at + MAX + axis] + high)
        speed += (Math.max(-slow, fast) + Math.max(-weak, strong) * gained) ** 2
      }
      extent[6] = Math.max(extent[6], Math.sqrt(speed))
    }
  }

  private gather(pool: Pool, accelerator?: Accelerator): void {
    const fresh = this.newSlots.take(pool)
    const length = blockLength(pool.slots)
    if (this.newSlots.restarted) {
      const floats = Math.ceil(pool.slots / length) * WIDTH
      if (floats !== this.blocks.length) this.blocks = new Float32Array(floats)
      for (let first = 0; first < pool.slots; first += length)
        this.add(pool, first, length, length, accelerator)
      return
    }
    for (let index = pool.span - fresh; index < pool.span;) {
      const slot = pool.slotAt(index)
      const count = Math.min(length - (slot % length), pool.slots - slot, pool.span - index)
      // On entering a block, start it afresh: the oldest particles may still be in its far end.
      this.add(pool, slot, slot % length === 0 ? length : count, length, accelerator)
      index += count
    }
  }

  /** Widens a block to take in `count` of its slots. Given all of them, it forgets what it held. */
  private add(pool: Pool, first: number, count: number, length: number, accelerator?: Accelerator): void {
    const { blocks } = this
    const { birth, lifetime, moment } = pool.columns
    const block = Math.floor(first / length) * WIDTH
    if (count === length)
      blocks.fill(Infinity, block, block + MAX).fill(-Infinity, block + MAX, block + WIDTH)
    const end = Math.min(first + count, pool.slots)
    if (accelerator?.measure(pool, first, end - first, blocks, block)) return
    const living = staging.words
    let found = 0
    for (let slot = first; slot < end; slot++) {
      if (!pool.lives(slot)) continue
      living[found++] = slot
      const death = birth[slot] + lifetime[slot]
      if (death > blocks[block + LAST_DEATH]) blocks[block + LAST_DEATH] = death
      if (death - moment[slot] > blocks[block + LONGEST_TIME])
        blocks[block + LONGEST_TIME] = death - moment[slot]
    }
    for (let part = 0; part < MAX && found > 0; part++) {
      const column = pool.column(MOTION[part])?.floats
      // Only the mass may have no column, and then it is 1.
      let min = column ? blocks[block + part] : 1
      let max = column ? blocks[block + MAX + part] : 1
      for (let i = 0; column && i < found; i++) {
        const value = column[living[i]]
        if (value < min) min = value
        if (value > max) max = value
      }
      blocks[block + part] = min
      blocks[block + MAX + part] = max
    }
  }
}
