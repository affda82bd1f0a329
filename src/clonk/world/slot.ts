/** 32-bit values in a slot: one cache line. */
export const STRIDE = 16
export const VX = 2
export const VY = 3
/** x and y before the last tick. */
export const PREVIOUS_POSITION = 5
export const ID = 14
export const FLAGS = 15
/** Drawn behind its owner. */
export const BACK = 1
/** Skips the current tick. */
export const SKIP_TICK = 2

/** Accessors for the values of the slot that starts at `at`. Each write rounds to 32 bits, as it does in the game. */
export class Slot {
  floats = new Float32Array(STRIDE)
  words = new Int32Array(this.floats.buffer)
  at = 0

  get x(): number {
    return this.floats[this.at]
  }
  set x(value: number) {
    this.floats[this.at] = value
  }

  get y(): number {
    return this.floats[this.at + 1]
  }
  set y(value: number) {
    this.floats[this.at + 1] = value
  }

  get vx(): number {
    return this.floats[this.at + VX]
  }
  set vx(value: number) {
    this.floats[this.at + VX] = value
  }

  get vy(): number {
    return this.floats[this.at + VY]
  }
  set vy(value: number) {
    this.floats[this.at + VY] = value
  }

  get a(): number {
    return this.floats[this.at + 4]
  }
  set a(value: number) {
    this.floats[this.at + 4] = value
  }

  get data(): number {
    return this.floats[this.at + 7]
  }
  set data(value: number) {
    this.floats[this.at + 7] = value
  }

  get b(): number {
    return this.words[this.at + 8] >>> 0
  }
  set b(value: number) {
    this.words[this.at + 8] = value
  }

  /** The state of its own random stream. */
  get key(): number {
    return this.words[this.at + 9]
  }
  set key(value: number) {
    this.words[this.at + 9] = value
  }

  get age(): number {
    return this.words[this.at + 10]
  }
  set age(value: number) {
    this.words[this.at + 10] = value
  }

  get frame(): number {
    return this.words[this.at + 11]
  }
  set frame(value: number) {
    this.words[this.at + 11] = value
  }

  /** For smoke: the ticks left to live. */
  get life(): number {
    return this.words[this.at + 12]
  }
  set life(value: number) {
    this.words[this.at + 12] = value
  }

  /** For smoke: the ticks left of fading in. */
  get fadeInTicks(): number {
    return this.words[this.at + 13]
  }
  set fadeInTicks(value: number) {
    this.words[this.at + 13] = value
  }
}
