import { MAX_PLAYS } from '../../config/limits.js'
import type { ResolvedConfig } from '../../config/schema.js'
import { keyOf, seedBits } from '../../math/random.js'
import type { Source } from '../birth/source.js'
import type { Sources } from '../birth/sources.js'
import { PlaySource, type PlayHost } from './play-source.js'
import type { Play } from './play.js'

/** Starts and ends the plays of one field. */
export class Plays {
  /** Whether any has yet to take its first step. */
  starting = false
  /** Whether there has ever been one. */
  used = false
  /** Those whose first source is here. Each play is in one such list, which looks for its end. */
  private readonly led: Play<PlaySource>[] = []
  private readonly ended: Play<PlaySource>[] = []
  private started = 0

  constructor(
    private readonly field: PlayHost & {
      report(error: unknown): void
      configure(config: ResolvedConfig): void
    },
    private readonly sources: Sources,
  ) {}

  get count(): number {
    return this.sources.plays
  }

  get full(): boolean {
    return this.count >= MAX_PLAYS || this.sources.full
  }

  /** Gives a play a source here, which runs the config of `emitter`. `layer` is added to the play's seed. */
  add(play: Play<PlaySource>, emitter: Source, layer: number): void {
    const { field } = this
    const { seed } = play.options
    const number = ++this.started
    // The plays of a seeded field differ from each other, and come out the same in each run.
    const own = field.config.seed === undefined ? undefined : keyOf(seedBits(field.config.seed), number)
    this.join((index) => new PlaySource(field, index, play, emitter, seed === undefined ? own : seed + layer))
    this.starting = true
  }

  /** `add`, for a source that the caller makes. */
  join<Made extends PlaySource>(create: (index: number) => Made): Made {
    const source = this.sources.addPlay(create)
    if (source.play.parts.push(source) === 1) this.lead(source.play)
    if (this.used) return source
    this.used = true
    // A local field's features now have frames to keep.
    const { field } = this
    if (field.config.space === 'local') field.edit(() => field.configure({ ...field.config }))
    return source
  }

  /** Calls back with the source of each play here, or of each that runs the config of `emitter`. */
  forEach(visit: (source: PlaySource) => void, emitter?: Source): void {
    if (this.count === 0) return
    for (const source of this.sources.all)
      if (source instanceof PlaySource && (!emitter || source.emitter === emitter)) visit(source)
  }

  /** Takes on looking for a play's end. */
  lead(play: Play<PlaySource>): void {
    this.led.push(play)
  }

  /** Ends the plays that are spent, and then tells of each that has ended. */
  collect(): void {
    const { led, ended } = this
    if (led.length === 0) return
    let kept = 0
    for (let i = 0; i < led.length; i++) {
      const play = led[i]
      if (play.spent) play.end()
      if (!play.done) led[kept++] = play
      else if (play.options.onComplete) ended.push(play)
    }
    while (led.length > kept) led.pop()
    for (let play = ended.shift(); play; play = ended.shift()) {
      try {
        play.options.onComplete!()
      } catch (error) {
        this.field.report(error)
      }
    }
  }

  /** Ends each play's share of this field. One that goes on in other fields is led by the first of those. */
  reset(): void {
    this.forEach((source) => source.play.done || source.play.drop(source))
    for (const play of this.led.splice(0)) (play.parts[0]?.field.plays ?? this).lead(play)
    this.started = 0
  }
}
