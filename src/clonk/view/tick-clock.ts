/** Seconds in a tick of the game. */
const TICK = 0.028
/** Keeps rounding from making frame rates disagree about a tick that falls exactly on a frame. */
const MARGIN = 1e-6

/** Turns frames into ticks. */
export class TickClock {
  /** The share of a tick that has passed since the last one. */
  phase = 0

  /** How many ticks fall in the next `seconds`. */
  advance(seconds: number): number {
    const total = this.phase + seconds / TICK
    const ticks = Math.floor(total + MARGIN)
    this.phase = total - ticks
    return ticks
  }
}
