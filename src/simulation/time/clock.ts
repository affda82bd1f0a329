/** The longest step, in seconds. */
export const MAX_STEP = 1 / 30

/** A fixed step that would end this close after the goal still runs, so a sum of deltas reaches it. */
const MARGIN = 1e-6

/** One step, and where the frame that it is in ends. */
export type Span = Readonly<Pick<Clock, 'stepStart' | 'elapsed' | 'goal'>>

/** One field's time, and how it divides into steps. All are in seconds. */
export class Clock {
  /** The instant that is asked for. */
  time = 0
  /** Multiplies `timeScale`, for whoever owns the field: the global speed, or 0 while it sleeps. */
  speed = 1
  /** The `prewarm` that this run began with. */
  prewarm = 0
  /** A `prewarm` this long was too much work, so no source runs it. */
  refusedPrewarm = Infinity
  /** What has been simulated, prewarm included, and where the latest step began. */
  elapsed = 0
  stepStart = 0
  /** Where the next step would end, as of the last `plan`; Infinity if none is due. */
  next = Infinity
  timestep?: number
  /** Fixed steps count from here, so that no rounding builds up. */
  private origin = 0
  private steps = 0

  /** What `elapsed` is to reach. */
  get goal(): number {
    return this.time + this.prewarm
  }

  fix(timestep: number | undefined): void {
    if (timestep === this.timestep) return
    this.timestep = timestep
    this.origin = this.elapsed
    this.steps = 0
  }

  plan(): void {
    const goal = this.time + this.prewarm
    // Set apart, since V8 boxes a double that shares an expression's result with Infinity.
    this.next = Infinity
    if (this.timestep) {
      const end = this.origin + (this.steps + 1) * this.timestep
      if (end <= goal + MARGIN) this.next = end
      return
    }
    const left = goal - this.elapsed
    const steps = Math.ceil(left / MAX_STEP - 1e-3)
    if (left > 0) this.next = steps > 1 ? this.elapsed + left / steps : goal
  }

  /** Takes the planned step. */
  tick(): void {
    this.stepStart = this.elapsed
    this.elapsed = this.next
    this.steps++
  }

  /** Gives up the steps that are still due. */
  abandon(): void {
    this.prewarm = Math.min(this.prewarm, this.elapsed)
    this.time = this.elapsed - this.prewarm
  }

  reset(): void {
    this.refusedPrewarm = Infinity
    this.time = this.prewarm = this.elapsed = this.stepStart = this.origin = this.steps = 0
  }

  save(): () => void {
    const { speed, ...state } = this
    return () => Object.assign(this, state)
  }
}
