import type { Ring } from '../../simulation/pool/ring.js'

/** Tells one reader which of a ring's slots it has yet to read. They are always the newest. */
export class Arrivals {
  /** Whether the last `take` found that all that was read before is void. */
  restarted = false
  private appended = 0
  private revision = -1

  /** How many slots at the end of the span are new since the last call. */
  take({ appended, revision, span }: Ring): number {
    this.restarted = revision !== this.revision
    const fresh = this.restarted ? span : Math.min(span, appended - this.appended)
    this.appended = appended
    this.revision = revision
    return fresh
  }

  forget(): void {
    this.revision = -1
  }
}
