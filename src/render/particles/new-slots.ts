import type { Ring } from '../../simulation/pool/ring.js'

/** Tells one reader which of a ring's slots it has yet to read. They are always the newest. */
export class NewSlots {
  /** Whether the last `take` found that all that was read before is out of date. */
  restarted = false
  private ring?: Ring
  private appended = 0
  private revision = 0

  /** How many slots at the end of the span are new since the last call. */
  take(ring: Ring): number {
    const { appended, revision, span } = ring
    this.restarted = ring !== this.ring || revision !== this.revision
    const fresh = this.restarted ? span : Math.min(span, appended - this.appended)
    this.ring = ring
    this.appended = appended
    this.revision = revision
    return fresh
  }

  forget(): void {
    this.ring = undefined
  }
}
