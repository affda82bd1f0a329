import type { GivenConfig, ResolvedConfig } from '../../config/schema.js'
import type { Spawner } from '../birth/batch.js'
import type { ShapeHost } from '../birth/shape.js'
import type { SpawnParams } from '../birth/spawn-params.js'
import type { Space } from '../motion/space.js'
import type { Pool } from '../pool/pool.js'
import type { Clock } from '../time/clock.js'
import type { EventLog, KINDS } from './event-log.js'

/** A sub-emitter in normal form. It may override any birth value. */
export interface SubEmitter extends Omit<GivenConfig, 'count' | 'rate'> {
  on: keyof typeof KINDS
  field: string
  count: number
  rate: number
  probability: number
  inheritColor: boolean
}

/** What a link needs of the field at either end. */
export interface LinkEnd {
  readonly config: ResolvedConfig
  readonly clock: Clock
  readonly space: Space
  readonly quality: number
  readonly stopped: boolean
  readonly frozen: boolean
  readonly backend: Spawner
  readonly own: ShapeHost & {
    readonly config: ResolvedConfig
    readonly pose: { readonly target: Float64Array }
    readonly timeline: { readonly began: number }
    paramsWith(overrides: GivenConfig): SpawnParams
  }
  warn(message: string): void
}

/** One sub-emitter: the events that one field sends, until the other's next step turns them into births. */
export interface Link<End extends LinkEnd = LinkEnd> {
  readonly config: SubEmitter
  readonly origin: End
  /** Undefined while no field has the name. */
  target?: End
  /** Whether it has been refused for making a cycle. */
  refused: boolean
  readonly queue: EventLog
  /** Takes the event at `from` in a log's data. */
  send(log: Float64Array, from: number): void
  /** After each step of the origin. `describe` writes a particle as an event to an array that it returns. */
  afterStep(pool: Pool, describe: (slot: number, when: { ago: number }) => Float64Array): void
  /** Makes the births for all that is queued. */
  deliver(target: End): void
}
