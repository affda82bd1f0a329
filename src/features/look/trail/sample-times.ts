export const MAX_SEGMENTS = 64

/**
 * The moments at which a field's trails were sampled, on a ring. They are evenly spaced while the trail's keys stay the
 * same. A change of `length` alters only when the next is due, so that those which were taken still serve.
 */
export class SampleTimes {
  /** The field's time of each, by its place on the ring. */
  times: Float64Array
  /** How many the ring holds, and how many there have ever been. */
  count = 1
  taken = 1
  /** The newest one's place. */
  newest = 0
  private interval: number
  /** The next is due `steps` intervals after `origin`, so that no rounding builds up. */
  private origin: number
  private steps = 1

  /** The first sample is from `now`. */
  constructor(
    private length: number,
    segments: number,
    now: number,
  ) {
    this.times = new Float64Array(segments + 1).fill(now)
    this.interval = length / segments
    this.origin = now
  }

  /** The place of the sample that is `back` before the newest. */
  place(back: number): number {
    return (this.newest + this.times.length - back) % this.times.length
  }

  /** Adds those that have fallen due. */
  advance(clock: { readonly elapsed: number }): void {
    const { times, interval } = this
    const due = Math.floor((clock.elapsed - this.origin) / interval + 1e-3)
    for (this.steps = Math.max(this.steps, due + 1 - times.length); this.steps <= due; this.steps++) {
      this.newest = (this.newest + 1) % times.length
      times[this.newest] = Math.min(clock.elapsed, this.origin + this.steps * interval)
      this.count = Math.min(times.length, this.count + 1)
      this.taken++
    }
  }

  /** Writes to `out[0]` how many seconds back the trails reach: `length`, or less while samples are still to come. */
  reach(clock: { readonly elapsed: number }, out: number[]): void {
    const { times, count } = this
    let end = times[this.place(count - 1)]
    // The oldest is about to go, so the end has to have left it by then.
    if (count === times.length) {
      const share = Math.min(1, (clock.elapsed - times[this.newest]) / this.interval)
      end += share * (times[this.place(count - 2)] - end)
    }
    out[0] = Math.min(this.length, clock.elapsed - end)
  }

  /** With other `segments`, it returns the old places of the samples that it keeps, by their new places. */
  retime(length: number, segments: number, now: number): number[] | undefined {
    const { times, count } = this
    const resized = segments + 1 !== times.length
    if (length === this.length && !resized) return undefined
    this.length = length
    this.interval = length / segments
    this.origin = Math.max(times[this.newest], now - this.interval)
    this.steps = 1
    if (!resized) return undefined
    const kept = Math.min(count, segments + 1)
    const places = Array.from({ length: kept }, (_, i) =>
      this.place(Math.round((count - 1) * (1 - i / Math.max(1, kept - 1)))),
    )
    this.times = new Float64Array(segments + 1)
    this.times.set(places.map((place) => times[place]))
    this.count = kept
    this.newest = kept - 1
    return places
  }

  reset(): void {
    this.times.fill(0)
    this.origin = this.newest = 0
    this.count = this.steps = 1
  }

  save(): () => void {
    const state = { ...this, times: this.times.slice() }
    return () => Object.assign(this, state, { times: state.times.slice() })
  }
}
