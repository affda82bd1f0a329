/** An emitter has grown from nothing once it is this many times its first size. */
const GROWTH = 8
/** Seconds from its greatest size until it counts as grown, which leaves time for a spring's overshoot. */
const SETTLING_TIME = 1

/** The length of the shortest axis of a column-major matrix. */
function scaleOf(m: ArrayLike<number>): number {
  let least = Infinity
  for (let i = 0; i < 12; i += 4)
    least = Math.min(least, m[i] * m[i] + m[i + 1] * m[i + 1] + m[i + 2] * m[i + 2])
  return Math.sqrt(least)
}

/**
 * A particle keeps the size, place and speed of its birth, so a standing population that was born at a scale of 0 would
 * never be seen. This says when to make it again: at each new scale, while its emitter grows from nothing.
 */
export class ScaleWatch {
  private first = Infinity
  private madeAt = 0.5
  private greatest = 0.5
  private greatestAt = 0.5
  private growing = false

  /** A pose that the emitter has before its population is made. */
  note(matrix: ArrayLike<number>): void {
    this.first = Math.min(this.first, scaleOf(matrix))
  }

  /** The population is being made from nothing. */
  begin(matrix: ArrayLike<number>): void {
    this.note(matrix)
    this.madeAt = this.greatest = scaleOf(matrix)
    this.growing = false
  }

  isOutgrown(matrix: ArrayLike<number>): boolean {
    const scale = scaleOf(matrix)
    return scale > GROWTH * this.first && Math.abs(scale - this.madeAt) > 1e-4 * scale
  }

  /** At each step. Returns whether to make the population again. */
  step(matrix: ArrayLike<number>, clock: { readonly elapsed: number }): boolean {
    if (this.madeAt > GROWTH * this.first && !this.growing) {
      this.growing = true
      this.greatestAt = clock.elapsed
    }
    if (this.growing && clock.elapsed > this.greatestAt + SETTLING_TIME) {
      this.first = this.madeAt
      this.growing = false
    }
    if (!this.isOutgrown(matrix)) return false
    this.madeAt = scaleOf(matrix)
    if (this.madeAt > this.greatest) this.greatestAt = clock.elapsed
    this.greatest = Math.max(this.greatest, this.madeAt)
    return true
  }
}
