import { SlotList } from '../pool/slot-list.js'

// One event is `LENGTH` numbers at these offsets. Vectors are in world space.
export const KIND = 0
/** The field's time, in seconds. */
export const TIME = 1
export const ID = 2
export const KEY = 3
export const OWNER = 4
export const MEMBER = 5
export const POSITION = 6
export const VELOCITY = 9
export const NORMAL = 12
export const AGE = 15
export const SIZE = 16
export const COLLIDER = 17
/** Linear r, g, b. */
export const COLOR = 18
export const LIFETIME = 21
export const DATA = 22
export const LENGTH = 26

export const KINDS = { birth: 0, death: 1, collision: 2, update: 3 }

/** Room for more rows than this is given back. */
const MAX_KEPT_ROWS = 2 ** 15

/** Events as rows of numbers. It allocates only when it outgrows every earlier step, or is very long. */
export class EventLog {
  data = new Float64Array()
  count = 0
  private readonly order = new SlotList()

  /** Adds a row and returns its offset in `data`, which may be a new array. */
  add(): number {
    const at = this.count++ * LENGTH
    if (at === this.data.length) {
      const data = new Float64Array(2 * at || 16 * LENGTH)
      data.set(this.data)
      this.data = data
    }
    return at
  }

  clear(): void {
    this.count = 0
    if (this.data.length > MAX_KEPT_ROWS * LENGTH) this.data = new Float64Array()
  }

  /** The offsets of the rows from `first` on, by time and then by particle, whatever slots they were found in. */
  sorted(first: number): SlotList {
    const { order } = this
    order.count = 0
    for (let row = first; row < this.count; row++) order.push(row * LENGTH)
    // Shell's sort, since the built-in one allocates.
    const { items, count } = order
    for (let gap = count >> 1; gap > 0; gap = gap === 2 ? 1 : Math.floor(gap / 2.25)) {
      for (let i = gap; i < count; i++) {
        const item = items[i]
        let j = i
        for (; j >= gap && this.precedes(item, items[j - gap]); j -= gap) items[j] = items[j - gap]
        items[j] = item
      }
    }
    return order
  }

  private precedes(a: number, b: number): boolean {
    const { data } = this
    return (data[a + TIME] - data[b + TIME] || data[a + ID] - data[b + ID] || a - b) < 0
  }

  save(): () => void {
    const { count } = this
    const data = this.data.slice(0, count * LENGTH)
    return () => Object.assign(this, { count, data: data.slice() })
  }
}
