import type { Batch } from './birth/batch.js'
import type { Source } from './birth/source.js'
import type { ParticleSnapshot } from './snapshot.js'

/** A field's particles while a backend keeps them outside its pool, which is then empty. */
export interface Remote {
  /** Whether any may be alive. */
  readonly occupied: boolean
  /** Whether any that a source gave may be alive. */
  holds(source: Source): boolean
  /** Draws a standing population's homes again and, if `restyled`, its sizes and colours. */
  redraw(batch: Batch, restyled: boolean): void
  snapshot(): Promise<ParticleSnapshot[]>
}
