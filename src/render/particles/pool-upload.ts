import type { Accelerator } from '../../simulation/motion/accelerator.js'
import { MOTION, RECORD, type Attribute } from '../../simulation/pool/attributes.js'
import { interleave } from '../../simulation/pool/interleave.js'
import type { Pool } from '../../simulation/pool/pool.js'
import type { Ring } from '../../simulation/pool/ring.js'
import { staging, type DataBuffer } from './data-buffer.js'
import { texelsPerSlot, type DrawData } from './draw-data.js'
import { NewSlots } from './new-slots.js'
import type { ParticleFrame, Stream } from './particle-frame.js'

const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i])

/** Keeps a pool's particles on the GPU. What is fixed at birth is uploaded once. */
export class PoolUpload<Buffer extends DataBuffer> implements DrawData<Buffer> {
  count = 0
  packed = false
  readonly record: Buffer
  readonly motion: Buffer
  readonly extra: Buffer
  extraAttributes: readonly Attribute[] = []
  readonly fixed = 0
  ring = 0
  tail = 0
  private edits = 0
  private values?: readonly Attribute[]
  private readonly newSlots = new NewSlots()
  private readonly newlyEnded = new NewSlots()

  constructor(createBuffer: (prop: string, integer?: boolean) => Buffer) {
    this.record = createBuffer('capacity', true)
    this.motion = createBuffer('capacity')
    this.extra = createBuffer('capacity')
  }

  /**
   * Once a frame. It sends even those of the looks' `values` that have no column yet, or the first birth would change
   * the shader. With `packed` it leaves `motion` alone.
   */
  update(
    pool: Pool,
    { count, relaunched, motion, accelerator }: ParticleFrame,
    packed: boolean,
    values: readonly Attribute[],
    ended?: Ring,
  ): void {
    const { newSlots } = this
    if (packed !== this.packed) newSlots.forget()
    const fresh = newSlots.take(pool)
    if (values !== this.values && !sameItems(values, this.extraAttributes)) {
      this.extraAttributes = values
      this.extra.dispose()
    }
    this.values = values
    this.packed = packed
    this.count = count
    this.ring = pool.slots
    this.tail = pool.tail
    const died = ended ? this.newlyEnded.take(ended) : 0
    send(this.record, RECORD, accelerator, pool, fresh, ended, died)
    while (pool.ended.length > 0) {
      const slot = pool.ended.pop()!
      if (packed || newSlots.restarted) continue
      interleave(pool, RECORD, slot, 1, staging.words, RECORD.length)
      this.record.write(2 * slot, 2, staging.uints)
    }
    if (motion) sendSpan(this.motion, pool, motion)
    else if (!packed) send(this.motion, MOTION, accelerator, pool, relaunched ? pool.span : fresh)
    const edited = this.edits !== (this.edits = pool.edits)
    if (this.extraAttributes.length > 0)
      send(this.extra, this.extraAttributes, accelerator, pool, edited ? pool.span : fresh, ended, died)
  }

  /** Writes the stream to `motion`. Its stride must be 4 or 8. */
  sendStream({ floats, stride, count }: Stream): void {
    this.motion.write(0, count * (stride >> 2), floats)
  }

  dispose(): void {
    this.record.dispose()
    this.motion.dispose()
    this.extra.dispose()
    this.count = 0
  }
}

/** Sends every slot in use, from an array that has two texels for each. */
function sendSpan(buffer: DataBuffer, { slots, tail, span }: Pool, source: Float32Array): void {
  const unbroken = Math.min(span, slots - tail)
  buffer.resize(2 * slots)
  buffer.write(2 * tail, 2 * unbroken, source, 2 * tail)
  if (span > unbroken) buffer.write(0, 2 * (span - unbroken), source)
}

/** Sends the pool's `fresh` newest slots and after them those that have `died`, or all if the buffer is new. */
function send(
  buffer: DataBuffer,
  attributes: readonly Attribute[],
  accelerator: Accelerator | undefined,
  pool: Pool,
  fresh: number,
  ended?: Ring,
  died = 0,
): void {
  const emptied = buffer.resize((pool.slots + (ended?.slots ?? 0)) * texelsPerSlot(attributes))
  sendNewest(buffer, attributes, accelerator, pool, emptied ? pool.span : fresh, 0)
  if (ended) sendNewest(buffer, attributes, accelerator, ended, emptied ? ended.span : died, pool.slots)
}

/** The ring's first slot is the buffer's `start`. */
function sendNewest(
  buffer: DataBuffer,
  attributes: readonly Attribute[],
  accelerator: Accelerator | undefined,
  ring: Ring,
  newest: number,
  start: number,
): void {
  const texels = texelsPerSlot(attributes)
  const room = Math.floor(staging.words.length / (4 * texels))
  for (let index = ring.span - newest; index < ring.span;) {
    const first = ring.slotAt(index)
    const count = Math.min(ring.span - index, ring.slots - first, room)
    const out = accelerator?.interleave(ring, attributes, first, count, 4 * texels) ?? staging
    if (out === staging) interleave(ring, attributes, first, count, out.words, 4 * texels)
    buffer.write((start + first) * texels, count * texels, attributes === RECORD ? out.uints : out.floats)
    index += count
  }
}
