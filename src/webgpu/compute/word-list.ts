/** A growing list of 32-bit values on their way to a buffer. `floats` and `words` view the same memory. */
export class WordList {
  floats = new Float32Array(256)
  words = new Int32Array(this.floats.buffer)
  length = 0

  /** Makes room for `count` more, and returns where they start. The arrays may be replaced. */
  claim(count: number): number {
    const start = this.length
    this.length += count
    if (this.length > this.words.length) {
      const words = new Int32Array(2 * this.length)
      words.set(this.words)
      this.words = words
      this.floats = new Float32Array(words.buffer)
    }
    return start
  }
}
