import type { SpawnBatch } from '../../simulation/birth/batch.js'
import { DEATH_MARGIN } from '../../simulation/pool/attributes.js'
import type { Move } from './particle-buffers.js'

/** Neighbours in the ring: `count` births from the field's `time` on, `interval` apart, with lifetimes in a range. */
export interface Run {
  count: number
  time: number
  interval: number
  shortest: number
  longest: number
}

/** How many of a run have outlived its longest lifetime. They are its first. */
function expiredOf({ count, time, interval, longest }: Run, now: number): number {
  const overdue = now + DEATH_MARGIN - time - longest
  if (overdue < 0) return 0
  return interval > 0 ? Math.min(count, Math.floor(overdue / interval) + 1) : count
}

/** What the CPU knows of the ring: when each run of it was born and how long it can live, but no single particle. */
export class BirthLog {
  private runs: Run[] = []
  /** The step in which the newest run began. */
  private step = NaN

  /** Batches of one step with the same lifetimes make one run, so many emitters cost no more than one. */
  add({ count, time, interval, params }: SpawnBatch, step: number): void {
    const [shortest, longest] = params.config.lifetime
    const last = this.runs.at(-1)
    if (
      last?.shortest === shortest &&
      last.longest === longest &&
      (step === this.step || shortest === Infinity)
    ) {
      last.time = Math.max(last.time + (last.count - 1) * last.interval, time + (count - 1) * interval)
      last.interval = 0
      last.count += count
    } else this.runs.push({ count, time, interval, shortest, longest })
    this.step = step
  }

  /** Starts again, with one run or with none. */
  restart(run?: Run): void {
    this.runs = run ? [run] : []
    this.step = NaN
  }

  /** Forgets the oldest particles while they are surely dead, and then `living` more. Returns how many in all. */
  trim(now: number, living = 0): number {
    const { runs } = this
    let dropped = 0
    while (runs.length > 0) {
      const run = runs[0]
      const expired = expiredOf(run, now)
      const count = Math.min(run.count, expired + living)
      living -= count - expired
      dropped += count
      run.count -= count
      run.time += count * run.interval
      if (run.count > 0) break
      runs.shift()
    }
    return dropped
  }

  /** The most that can be alive. */
  maxAlive(now: number): number {
    let sum = 0
    for (const run of this.runs) sum += run.count - expiredOf(run, now)
    return sum
  }

  /** The most that will be alive in practice: five standard deviations above what the lifetimes lead one to expect. */
  likelyMax(now: number): number {
    const [most, expected] = [this.maxAlive(now), this.expected(now, 1)]
    return Math.min(most, Math.ceil(expected + 5 * Math.sqrt(Math.max(0, most - expected))))
  }

  /**
   * How many should be alive, going by their lifetimes: exact where those are not a range. Otherwise a run counts as
   * all born `share` of the way through it.
   */
  expected(now: number, share = 0.5): number {
    let sum = 0
    for (const run of this.runs) {
      const { count, time, interval, shortest, longest } = run
      const left = time + (count - 1) * interval * share + longest - now
      const ranged = longest > shortest && longest < Infinity
      sum += ranged
        ? count * Math.max(0, Math.min(1, left / (longest - shortest)))
        : count - expiredOf(run, now)
    }
    return sum
  }

  /** Forgets all that are surely dead, and returns the moves that close their gaps. */
  compact(now: number): Move[] {
    const moves: Move[] = []
    let from = 0
    let to = 0
    for (const run of this.runs) {
      const expired = expiredOf(run, now)
      run.count -= expired
      run.time += expired * run.interval
      const last = moves.at(-1)
      from += expired
      if (last && last[0] + last[2] === from) last[2] += run.count
      else if (run.count > 0) moves.push([from, to, run.count])
      from += run.count
      to += run.count
    }
    this.runs = this.runs.filter((run) => run.count > 0)
    return moves
  }
}
