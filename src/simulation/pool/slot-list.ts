/** A list of small integers that allocates only when it outgrows every earlier use. */
export class SlotList {
  items = new Int32Array(16)
  count = 0

  push(slot: number): void {
    if (this.count === this.items.length) {
      const items = new Int32Array(2 * this.count)
      items.set(this.items)
      this.items = items
    }
    this.items[this.count++] = slot
  }
}
