import type { GivenConfig } from '../../config/schema.js'
import type { Source } from '../birth/source.js'
import type { PlayHost } from '../plays/play-source.js'
import type { Plays } from '../plays/plays.js'
import type { Pool } from '../pool/pool.js'
import type { EventLog, KINDS } from './event-log.js'

/** A sub-emitter in normal form. It may override any birth value. */
export interface SubEmitter extends Omit<GivenConfig, 'count' | 'rate'> {
  on: keyof typeof KINDS
  field: string
  count: number
  rate: number
  probability: number
  inheritColor: boolean
  play: boolean
}

/** What a link needs of the field at either end. */
export interface LinkEnd extends PlayHost {
  readonly backend: PlayHost['backend'] & { locate?(id: number, state: Float64Array): boolean }
  readonly sources: readonly (Source | undefined)[]
  readonly plays: Plays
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
