import type { DeviceBuffer } from './device-buffer.js'

/** A growing list of 32-bit values, and the buffer that they are sent to. `floats` and `words` view the same memory. */
export class WordList {
  floats = new Float32Array(256)
  words = new Int32Array(this.floats.buffer)
  length = 0

  constructor(public buffer: DeviceBuffer) {}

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

  /** Sends the values between two offsets, or all of them if the buffer has to grow. */
  send(from = 0, to = this.length): void {
    const { buffer, words, length } = this
    this.buffer = buffer.atLeast(4 * length)
    if (this.buffer !== buffer) this.buffer.write(words, 0, length)
    else buffer.write(words, 4 * from, Math.min(to, length) - from, from)
  }
}
