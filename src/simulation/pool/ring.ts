import type { Attribute } from './attributes.js'
import { FREE } from './owner.js'

/** One attribute of every slot. `floats` and `words` view the same memory, and are replaced when the ring's is. */
export class Column {
  floats = new Float32Array()
  words = new Int32Array()

  constructor(readonly attribute: Attribute) {}
}

/** Gives so many bytes, at an address that is a multiple of 16. They need not be zero. */
export type Allocator = (bytes: number) => Uint8Array<ArrayBuffer>

export const onHeap: Allocator = (bytes) => new Uint8Array(bytes)

/** Bytes after each column. Without them, columns of a round length would all compete for the same cache lines. */
const PADDING = 64

const valuesOf = ({ width = 1, planes = 1 }: Attribute): number => width * planes

/** A target and a source slot for each of some particles that are moving up. */
const moves = /* @__PURE__ */ new Int32Array(2048)

function move(words: Int32Array, count: number, width: number, start: number): void {
  for (let i = 0; i < count; i += 2) words[start + moves[i] * width] = words[start + moves[i + 1] * width]
}

/** Slots in a row when a column is seen as a texture: a power of two that keeps the rows few. */
export function rowLength(slots: number): number {
  return Math.min(2048, 2 ** Math.ceil(Math.log2(Math.max(16, slots / 128))))
}

/**
 * Particles in birth order, on a ring of slots. A death leaves a hole and moves nothing, so what is fixed at
 * birth is uploaded once and the drawing order never shuffles. The tail passes over the holes behind it.
 */
export class Ring {
  /** Always a whole number of rows. */
  slots = 0
  /** The slot of the oldest particle. */
  tail = 0
  /** Slots from the tail to the newest particle, holes included. */
  span = 0
  /** Slots in the span that are not holes. */
  held = 0
  /** Counts appends, so that a reader can tell how many of the newest slots it has not seen. */
  appended = 0
  /** Changes whenever anything but an append or a death touches the slots: a reader must then read all again. */
  revision = 0
  owner = new Uint16Array()
  /** All the columns and `owner`, in one piece. */
  memory = new Uint8Array()
  private allocator = onHeap
  protected readonly inUse = new Map<Attribute, Column>()

  /** Undefined while the attribute is not in use. */
  column(attribute: Attribute): Column | undefined {
    return this.inUse.get(attribute)
  }

  /** Adds a column for each attribute that has none. That replaces the arrays of all the others. */
  use(attributes: readonly Attribute[]): void {
    const { size } = this.inUse
    for (let i = 0; i < attributes.length; i++)
      if (!this.inUse.has(attributes[i])) this.inUse.set(attributes[i], new Column(attributes[i]))
    if (this.inUse.size > size) this.reallocate(this.slots)
  }

  drop(attributes: readonly Attribute[]): void {
    const { size } = this.inUse
    for (let i = 0; i < attributes.length; i++) this.inUse.delete(attributes[i])
    if (this.inUse.size < size) this.reallocate(this.slots)
  }

  /** Takes its memory from another allocator, now and from now on. */
  moveTo(allocator: Allocator): void {
    if (allocator === this.allocator) return
    this.allocator = allocator
    this.reallocate(this.slots)
  }

  /** The slot that is `index` places after the tail. */
  slotAt(index: number): number {
    const slot = this.tail + index
    return slot < this.slots ? slot : slot - this.slots
  }

  /** Takes the next slot. There must be one: `span < slots`. */
  append(owner: number): number {
    const slot = this.slotAt(this.span++)
    this.owner[slot] = owner
    this.held++
    this.appended++
    return slot
  }

  release(slot: number): void {
    this.owner[slot] = FREE
    this.held--
  }

  /** Moves the tail up to the oldest particle. */
  trim(): void {
    while (this.span > 0 && this.owner[this.tail] === FREE) {
      this.tail = this.slotAt(1)
      this.span--
    }
  }

  clear(): void {
    this.owner.fill(FREE)
    this.tail = this.span = this.held = 0
    this.revision++
  }

  /** Closes the holes, keeping the order, in a ring of at least `least` slots. At the same size it takes no memory. */
  compact(least = this.slots): void {
    const { owner, slots } = this
    // Most holes are among the oldest, so the old move up to the young, which stay where they are.
    let end = this.span
    for (let index = end - 1, count = 0; index >= 0; index--) {
      const slot = this.slotAt(index)
      if (owner[slot] !== FREE && --end > index) {
        const target = (moves[count++] = this.slotAt(end))
        owner[target] = owner[(moves[count++] = slot)]
        owner[slot] = FREE
      }
      if (count < moves.length && index > 0) continue
      for (const [{ width = 1, planes = 1, scratch }, { words }] of this.inUse)
        for (let part = 0; part < width * planes && !scratch; part++)
          move(words, count, width, (part % width) + Math.floor(part / width) * slots * width)
      count = 0
    }
    this.tail = this.slotAt(end)
    this.span = this.held
    this.revision++
    const row = rowLength(least)
    const wanted = Math.ceil(least / row) * row
    if (wanted !== slots) this.reallocate(wanted)
  }

  protected get slotBytes(): number {
    let bytes = this.owner.BYTES_PER_ELEMENT
    for (const attribute of this.inUse.keys()) bytes += 4 * valuesOf(attribute)
    return bytes
  }

  /** What `save` would take. */
  get bytes(): number {
    return [...this.inUse.keys()].reduce(
      (sum, attribute) => sum + (attribute.scratch ? 0 : 4 * this.slots * valuesOf(attribute)),
      this.owner.byteLength,
    )
  }

  /** Copies the ring and returns what puts it back. */
  save(): () => void {
    const { slots, tail, span, held } = this
    const owner = this.owner.slice()
    const kept = [...this.inUse].filter(([{ scratch }]) => !scratch)
    const copies = new Map(kept.map(([attribute, { words }]) => [attribute, words.slice()]))
    return () => {
      this.span = 0
      if (slots !== this.slots) this.reallocate(slots)
      for (const [attribute, { words, floats }] of this.inUse) {
        if (copies.has(attribute)) words.set(copies.get(attribute)!)
        else if (!attribute.scratch) (attribute.integer ? words : floats).fill(attribute.initial ?? 0)
      }
      this.owner.set(owner)
      Object.assign(this, { tail, span, held })
      this.revision++
    }
  }

  /** Moves to new memory. Particles keep their slots if the number of those stays; otherwise the tail moves to 0. */
  protected reallocate(slots: number): void {
    const { tail, span, slots: before, inUse } = this
    const start = slots === before ? tail : 0
    const unbroken = Math.min(span, before - tail)
    const copy = (from: Int32Array | Uint16Array, to: typeof from, width: number, plane: number): void => {
      const run = (source: number, target: number, count: number): void => {
        const first = (plane * before + source) * width
        to.set(from.subarray(first, first + count * width), (plane * slots + target) * width)
      }
      run(tail, start, unbroken)
      run(0, slots === before ? 0 : unbroken, span - unbroken)
    }

    let bytes = 2 * slots + PADDING
    for (const attribute of inUse.keys()) bytes += 4 * slots * valuesOf(attribute) + PADDING
    const { buffer, byteOffset } = (this.memory = this.allocator(bytes))
    const owner = new Uint16Array(buffer, byteOffset, slots).fill(FREE)
    copy(this.owner, owner, 1, 0)
    let address = byteOffset + owner.byteLength + PADDING
    for (const [attribute, column] of inUse) {
      const { width = 1, planes = 1, initial = 0, integer, scratch } = attribute
      const from = column.words
      column.floats = new Float32Array(buffer, address, slots * width * planes)
      column.words = new Int32Array(buffer, address, slots * width * planes)
      address += column.words.byteLength + PADDING
      if (scratch) continue
      if (from.length > 0) for (let plane = 0; plane < planes; plane++) copy(from, column.words, width, plane)
      else if (span > 0) (integer ? column.words : column.floats).fill(initial)
    }
    this.owner = owner
    this.slots = slots
    this.tail = start
    this.revision++
  }
}
