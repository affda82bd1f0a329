import type { Span } from '../time/clock.js'
import type { Pose } from './pose.js'

/** Seconds over which a jerky motion is averaged, and the longest wait between two of its moves. */
const WINDOW = 0.12
/** Seconds after its last jerk for which a motion still counts as jerky. */
const MEMORY = 0.3
/** A jerk changes the velocity by more than this share. */
const JERK = 0.25
/** Enough for the window at 240 moves a second. */
const SAMPLES = 32

/**
 * An emitter that physics moves at a fixed rate makes no move in one frame and a long one in the next, so its velocity
 * jerks to and fro. While it does, this gives the mean over its last moves. Smooth motion is left as it is.
 */
export class SteadyVelocity {
  /** The way that it has come along each axis, and the time. */
  private readonly now = new Float64Array(4)
  /** A ring of `now` as it was after each move. */
  private readonly samples = new Float64Array(4 * SAMPLES)
  private moves = 0
  /** The last step's own velocity, and the last jerk. */
  private readonly last = new Float64Array(3)
  private readonly jerk = new Float64Array(3)
  private jerkedAt = -Infinity
  private jerkyUntil = -Infinity

  /** After the pose's own step. */
  update({ velocity, moving }: Pose, clock: Span): void {
    const { now, last, jerk, samples } = this
    const dt = clock.elapsed - clock.stepStart
    if (dt <= 0) return
    if (!moving) velocity.fill(0)
    now[3] += dt
    let change = 0
    let greater = 0
    let along = 0
    for (let axis = 0; axis < 3; axis++) {
      now[axis] += velocity[axis] * dt
      change += (velocity[axis] - last[axis]) ** 2
      greater += Math.max(velocity[axis] ** 2, last[axis] ** 2)
      along += (velocity[axis] - last[axis]) * jerk[axis]
    }
    if (change > JERK * JERK * greater) {
      if (along < 0 && now[3] - this.jerkedAt < WINDOW) this.jerkyUntil = now[3] + MEMORY
      for (let axis = 0; axis < 3; axis++) jerk[axis] = velocity[axis] - last[axis]
      this.jerkedAt = now[3]
    }
    last.set(velocity)
    if (moving) {
      if (this.moves > 0 && now[3] - samples[this.sample(0) + 3] > WINDOW) this.moves = 0
      this.moves++
      samples.set(now, this.sample(0))
    }
    if (now[3] < this.jerkyUntil) this.average(velocity)
  }

  /** From one move to another, so that no part of a wait is counted. */
  private average(velocity: Float64Array): void {
    const { samples, now } = this
    const most = Math.min(this.moves, SAMPLES) - 1
    if (most < 1) return
    const newest = this.sample(0)
    let back = 1
    while (back < most && samples[newest + 3] - samples[this.sample(back) + 3] < WINDOW) back++
    const oldest = this.sample(back)
    const seconds = samples[newest + 3] - samples[oldest + 3]
    // A move that is long overdue means that it has stopped.
    if (now[3] - samples[newest + 3] > (2 * seconds) / back) return
    for (let axis = 0; axis < 3; axis++)
      velocity[axis] = (samples[newest + axis] - samples[oldest + axis]) / seconds
  }

  /** Where the sample of so many moves ago starts. */
  private sample(back: number): number {
    return 4 * ((this.moves - 1 - back) % SAMPLES)
  }
}
