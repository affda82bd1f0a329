import type { ResolvedConfig } from '../../config/schema.js'
import { keyOf, random } from '../../math/random.js'
import type { Vec2 } from '../../values/numbers.js'
import { BURST, RATE } from './batch.js'
import type { Flow, RateCurve, Run } from './over-duration.js'
import type { SpawnParams } from './spawn-params.js'

type Schedule = Pick<ResolvedConfig, 'rate' | 'bursts' | 'duration' | 'loop' | 'delay'>

/** What a timeline reads of its source, at each `configure`. */
interface Emitter {
  readonly streams: Int32Array
  readonly params: SpawnParams
}

/** What falls this close after the end of a step counts as in it, so that rounding cannot make frame rates disagree. */
const MARGIN = 1e-7
/** No loop or burst repeats faster, which bounds the work of a step. */
export const SHORTEST_REPEAT = 1e-4
/** Under a curve, no more births a second than a double can number for as long as a clock runs. */
const FASTEST_CURVED = 1e9

/** Random channels: of a source's key, and of the key of one firing of a burst. */
const [RATE_DRAW, DELAY_DRAW, COUNT_DRAW, CHANCE_DRAW] = [0, 1, 2, 3]

const drawFrom = ([least, most]: Vec2, key: number, channel: number): number =>
  least + (most - least) * random(key, channel)

/** A count under the store's `quality`. A lone flash or halo is thinned out only by a quality of 0. */
export function atQuality(count: number, quality: number): number {
  return count * quality > 0 ? Math.max(1, Math.round(count * quality)) : 0
}

/** When one source's births fall due. Set `clock`, then call `next` until it returns false. */
export class Timeline implements Flow {
  /** Seconds since the source started. */
  clock = 0
  /** The field's time at which the delay ends, as at the source's last step. */
  began = Infinity
  /** Whether the run that `next` found is a burst. */
  burst = false
  /** What the source has drawn from the config's ranges. The rate is under `quality`. */
  delay = 0
  rate = 0
  key = 0
  /** They move only when the config does. */
  phase = 0
  anchor = 0

  private curve?: RateCurve
  private rateBirths = 0
  private burstBirths = 0
  /** The clock time up to which bursts have fired. */
  private reached = -1
  /** The time and size of the next burst, in seconds after the delay. */
  private due = 0
  private dueCount = 0

  constructor(
    private schedule: Schedule,
    private quality: number,
    private readonly source: Emitter,
  ) {
    this.draw()
  }

  /** The seconds after the delay at which births end. */
  private get end(): number {
    return this.schedule.loop ? Infinity : this.schedule.duration
  }

  private get played(): number {
    return Math.max(0, Math.min(this.clock - this.delay, this.end))
  }

  get begun(): boolean {
    return this.clock + MARGIN >= this.delay
  }

  get ended(): boolean {
    return this.clock + MARGIN >= this.delay + this.end
  }

  /** Whether the rate or a burst has births still to come. */
  get pending(): boolean {
    this.findBurst()
    return this.due < Infinity || (this.schedule.rate[1] > 0 && !this.ended)
  }

  /** Call it too when the source's streams have changed. */
  configure(schedule: Schedule, quality: number): void {
    const { rate, delay, end, curve, played } = this
    const phase = curve ? curve.phaseAt(this, played) : this.phase + (played - this.anchor) * rate
    this.schedule = schedule
    this.quality = quality
    this.draw()
    if (rate === this.rate && delay === this.delay && end === this.end && !curve && !this.curve) return
    // After an absurd rate the count is too large for a double to tell one birth from the next.
    const spent = phase > 2 ** 40
    this.phase = spent ? 0 : phase
    if (spent) this.rateBirths = 0
    this.anchor = this.played
  }

  /** Finds the next run of births up to `clock`, in order of time, and writes it to `run`. Its time is the clock's. */
  next(run: Run): boolean {
    const { delay, rate, curve } = this
    const { loop, duration, bursts } = this.schedule
    const now = this.clock - delay + MARGIN
    if (bursts.length > 0) this.findBurst()
    const bursting = bursts.length > 0 && this.due <= now

    const until = Math.min(bursting ? this.due + MARGIN : now, loop ? Infinity : duration + MARGIN)
    run.first = this.rateBirths + 1
    if (!(rate > 0 && now > 2 * MARGIN)) run.count = 0
    else if (curve) curve.findRun(this, until, run)
    else {
      run.count = Math.floor(this.phase + (until - this.anchor) * rate) - this.rateBirths
      run.interval = 1 / rate
    }
    this.burst = !(run.count > 0)
    if (!this.burst) {
      run.time = curve ? delay + run.time : delay + this.anchor + (run.first - this.phase) / rate
      this.rateBirths += run.count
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

  copy(): Timeline {
    return Object.assign(new Timeline(this.schedule, this.quality, this.source), this)
  }

  private draw(): void {
    const { schedule, source } = this
    const key = (this.key = source.streams[RATE])
    const curve = (this.curve = source.params.overDuration?.rate)
    this.delay = drawFrom(schedule.delay, key, DELAY_DRAW)
    this.rate = drawFrom(schedule.rate, key, RATE_DRAW) * this.quality
    if (curve) this.rate = curve.peak > 0 ? Math.min(this.rate, FASTEST_CURVED / curve.peak) : 0
  }

  private findBurst(): void {
    const { bursts, loop, duration } = this.schedule
    const after = this.reached - this.delay + MARGIN / 2
    const period = loop && duration < Infinity ? Math.max(duration, SHORTEST_REPEAT) : 0
    const lap = period && after > 0 ? Math.floor(after / period) : 0
    const start = lap * period
    const last = period ? period - MARGIN : duration + MARGIN
    this.due = Infinity
    for (let i = 0; i < bursts.length; i++) {
      const { time, cycles } = bursts[i]
      if (time > last || cycles === 0) continue
      const interval = Math.max(bursts[i].interval, SHORTEST_REPEAT)
      const cycle = Math.max(0, Math.floor((after - start - time) / interval) + 1)
      const inLoop = cycle < cycles && time + cycle * interval <= last
      const due = inLoop ? start + time + cycle * interval : period ? start + period + time : Infinity
      if (due < this.due - MARGIN / 2) this.dueCount = 0
      if (due > this.due + MARGIN / 2) continue
      this.due = Math.max(due, this.dueCount ? this.due : 0)
      this.dueCount += inLoop ? this.countOf(i, lap, cycle) : this.countOf(i, lap + 1, 0)
    }
  }

  /** The births of one firing of a burst, which depend on nothing but the source and which firing it is. */
  private countOf(burst: number, lap: number, cycle: number): number {
    const { count, probability } = this.schedule.bursts[burst]
    if (probability === 1 && count[0] === count[1]) return count[0]
    const key = keyOf(keyOf(keyOf(this.source.streams[BURST], burst), lap), cycle)
    if (random(key, CHANCE_DRAW) >= probability) return 0
    return count[0] + Math.floor((count[1] - count[0] + 1) * random(key, COUNT_DRAW))
  }
}
