/** The `owner` of a slot that holds no particle. */
export const FREE = 0xffff

/** `width` 32-bit values for each slot, `planes` times over. `floats` and `words` view the same memory. */
export class Column {
  floats = new Float32Array()
  words = new Int32Array()

  constructor(
    readonly width: number,
    readonly planes: number,
  ) {}

  allocate(slots: number): void {
    this.floats = new Float32Array(slots * this.width * this.planes)
    this.words = new Int32Array(this.floats.buffer)
  }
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
  private readonly columns: Column[] = []

  addColumn(width: number, planes = 1): Column {
    const column = new Column(width, planes)
    column.allocate(this.slots)
    this.columns.push(column)
    return column
  }

  removeColumn(column: Column): void {
    this.columns.splice(this.columns.indexOf(column), 1)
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

  /** Closes the holes, keeping the order, in a ring of at least `least` slots. At the same size it allocates nothing. */
  compact(least = this.slots): void {
    const row = rowLength(least)
    const slots = Math.ceil(least / row) * row
    const { owner, span, tail, slots: before } = this
    const resized = slots !== before
    const start = resized ? 0 : tail
    const move = (
      from: Int32Array | Uint16Array,
      to: Int32Array | Uint16Array,
      width: number,
      plane: number,
    ): void => {
      for (let index = 0, target = start; index < span; index++) {
        const slot = tail + index < before ? tail + index : tail + index - before
        if (owner[slot] === FREE) continue
        const source = (plane * before + slot) * width
        const destination = (plane * slots + target) * width
        for (let i = 0; i < width; i++) to[destination + i] = from[source + i]
        if (++target === slots) target = 0
      }
    }
    for (const column of this.columns) {
      const from = column.words
      if (resized) column.allocate(slots)
      for (let plane = 0; plane < column.planes; plane++) move(from, column.words, column.width, plane)
    }
    if (resized) this.owner = new Uint16Array(slots)
    move(owner, this.owner, 1, 0)
    this.slots = slots
    this.tail = start
    this.span = this.held
    for (let index = this.held; index < slots; index++) this.owner[this.slotAt(index)] = FREE
    this.revision++
  }

  get bytes(): number {
    return this.columns.reduce((sum, column) => sum + column.words.byteLength, this.owner.byteLength)
  }

  /** Copies the ring and returns what puts it back. No column may be removed in between. */
  save(): () => void {
    const { slots, tail, span, held } = this
    const owner = this.owner.slice()
    const copies = this.columns.map((column) => column.words.slice())
    return () => {
      this.columns.forEach((column, i) => {
        if (slots !== this.slots) column.allocate(slots)
        column.words.set(copies[i] ?? [])
      })
      Object.assign(this, { slots, tail, span, held, owner: owner.slice() })
      this.revision++
    }
  }
}
