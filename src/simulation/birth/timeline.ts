import type { ResolvedConfig } from '../../config/schema.js'

type Schedule = Pick<ResolvedConfig, 'rate' | 'bursts' | 'duration' | 'loop' | 'delay'>
/** The first birth's number and clock time, how many there are, and the seconds between them. */
type Run = Record<'first' | 'time' | 'count' | 'interval', number>

/** What falls this close after the end of a step counts as in it, so that rounding cannot make frame rates disagree. */
const MARGIN = 1e-7
/** No loop or burst repeats faster, which bounds the work of a step. */
const SHORTEST_REPEAT = 1e-4

/** A count under the store's `quality`. A lone flash or halo is thinned out only by a quality of 0. */
export function atQuality(count: number, quality: number): number {
  return count * quality > 0 ? Math.max(1, Math.round(count * quality)) : 0
}

/** When one source's births fall due. Set `clock`, then call `next` until it returns false. */
export class Timeline {
  /** Seconds since the source started. */
  clock = 0
  /** Whether the run that `next` found is a burst. */
  burst = false

  private rateBirths = 0
  private burstBirths = 0
  /** Birth k of the rate comes when `phase + (t − anchor) × rate` reaches k. They move only when the config does. */
  private phase = 0
  private anchor = 0
  /** The clock time up to which bursts have fired. */
  private reached = -1
  /** The time and size of the next burst, in seconds after the delay. */
  private due = 0
  private dueCount = 0

  constructor(
    private schedule: Schedule,
    private quality = 1,
  ) {}

  /** The seconds after the delay at which births end. */
  private get end(): number {
    return this.schedule.loop ? Infinity : this.schedule.duration
  }

  private get played(): number {
    return Math.max(0, Math.min(this.clock - this.schedule.delay, this.end))
  }

  get begun(): boolean {
    return this.clock + MARGIN >= this.schedule.delay
  }

  get ended(): boolean {
    return this.clock + MARGIN >= this.schedule.delay + this.end
  }

  /** Whether the rate or a burst has births still to come. */
  get pending(): boolean {
    this.findBurst()
    return this.due < Infinity || (this.schedule.rate > 0 && !this.ended)
  }

  configure(schedule: Schedule, quality: number): void {
    const { rate, delay } = this.schedule
    const phase = this.phase + (this.played - this.anchor) * rate * this.quality
    const { end, quality: before } = this
    this.schedule = schedule
    this.quality = quality
    if (rate * before === schedule.rate * quality && delay === schedule.delay && end === this.end) return
    // After an absurd rate the count is too large for a double to tell one birth from the next.
    const spent = phase > 2 ** 40
    this.phase = spent ? 0 : phase
    if (spent) this.rateBirths = 0
    this.anchor = this.played
  }

  /** Finds the next run of births up to `clock`, in order of time, and writes it to `run`. */
  next(run: Run): boolean {
    const { delay, loop, duration, bursts } = this.schedule
    const now = this.clock - delay + MARGIN
    if (bursts.length > 0) this.findBurst()
    const bursting = bursts.length > 0 && this.due <= now

    const rate = this.schedule.rate * this.quality
    const until = Math.min(bursting ? this.due + MARGIN : now, loop ? Infinity : duration + MARGIN)
    const births = Math.floor(this.phase + (until - this.anchor) * rate)
    this.burst = !(rate > 0 && now > 2 * MARGIN && births > this.rateBirths)
    if (!this.burst) {
      run.first = this.rateBirths + 1
      run.count = births - this.rateBirths
      run.time = delay + this.anchor + (run.first - this.phase) / rate
      run.interval = 1 / rate
      this.rateBirths = births
    } else if (bursting) {
      run.first = this.burstBirths
      run.count = atQuality(this.dueCount, this.quality)
      this.reached = run.time = delay + this.due
      run.interval = 0
      this.burstBirths += run.count
    } else {
      this.reached = Math.max(this.reached, this.clock)
      return false
    }
    return true
  }

  private findBurst(): void {
    const { bursts, delay, loop, duration } = this.schedule
    const after = this.reached - delay + MARGIN / 2
    const period = loop && duration < Infinity ? Math.max(duration, SHORTEST_REPEAT) : 0
    const start = period && after > 0 ? Math.floor(after / period) * period : 0
    const last = period ? period - MARGIN : duration + MARGIN
    this.due = Infinity
    for (let i = 0; i < bursts.length; i++) {
      const { time, count, cycles } = bursts[i]
      if (time > last || cycles === 0) continue
      const interval = Math.max(bursts[i].interval, SHORTEST_REPEAT)
      const cycle = Math.max(0, Math.floor((after - start - time) / interval) + 1)
      const inLoop = cycle < cycles && time + cycle * interval <= last
      const due = inLoop ? start + time + cycle * interval : period ? start + period + time : Infinity
      if (due < this.due - MARGIN / 2) this.dueCount = 0
      if (due > this.due + MARGIN / 2) continue
      this.due = Math.max(due, this.dueCount ? this.due : 0)
      this.dueCount += count
    }
  }

  copy(): Timeline {
    return Object.assign(new Timeline(this.schedule), this)
  }
}
