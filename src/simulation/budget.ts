// One budget of work and one of memory for a whole effect, so that no config can freeze the page.
import { MAX_BYTES } from '../config/limits.js'

/** Work is counted in steps of one particle under one force: some 10 ns each. */
export const COST = { step: 2000, batch: 30, birth: 10, event: 50, subEmitter: 300, play: 5000 }

/** The work that each second of real time brings, and the most that can be saved up. */
const WORK_RATE = 1e9
const MAX_SAVED = 6e7
/** Once an effect has run out, work comes back at this share of the rate, until all is saved up again. */
const THROTTLE = 0.03

export const OVERWORKED =
  'the effect asks for more work than a frame can hold, so it runs slowly and skips births; lower its rates, counts or timeScale, or lengthen its timestep'

export const OUT_OF_MEMORY = `the effect's particles would take more than ${MAX_BYTES / 1e6} MB, so some births are skipped`

interface Warner {
  warn(message: string): void
}

/** A field, as its budget sees it. */
export interface Spender {
  readonly backend: { readonly heldBytes?: number }
}

/** What the fields of one effect may still use. A field that is no layer has a budget of its own. */
export class Budget<Field extends Spender = Spender> {
  /** A step starts only while some is left, and may overdraw it. */
  work = MAX_SAVED + 0.5
  /** Whether a layer has a `time` of its own. That may come from a file, so it may jump no further than a `prewarm`. */
  distrustsTime = false
  private granted = false
  private throttled = false
  private warned = false

  constructor(readonly fields: () => readonly Field[]) {}

  /** At the start of each frame. */
  refill(frame: { dt: number }): void {
    if (this.work >= MAX_SAVED) this.throttled = false
    const gain = frame.dt * WORK_RATE * (this.throttled ? THROTTLE : 1)
    this.work = Math.min(this.work + gain, MAX_SAVED + gain)
    this.granted = false
  }

  /** For a jump in time: adds work, but only once in a frame. */
  grant(work: number): void {
    if (!this.granted) this.work += work
    this.granted = true
  }

  /** Returns whether there was enough. */
  spend(cost: number, field: Warner): boolean {
    const enough = this.work > 0
    if (enough) this.work -= cost
    else this.overdraw(field)
    return enough
  }

  /** Notes that work has had to be cut. */
  overdraw(field: Warner): void {
    this.throttled = true
    if (!this.warned) field.warn(OVERWORKED)
    this.warned = true
  }

  /** The bytes that a backend may hold, beside those of the other fields. */
  bytesFor(backend: object): number {
    return this.fields().reduce(
      (left, field) => left - (field.backend === backend ? 0 : (field.backend.heldBytes ?? 0)),
      MAX_BYTES,
    )
  }
}
