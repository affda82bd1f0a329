import { MAX_EMITTERS } from '../../config/limits.js'
import { PlaySource } from '../plays/play-source.js'
import type { Source } from './source.js'

/** The sources of one field: its emitters, which stay, and its plays, which come and go by the thousand. */
export class Sources {
  /** By index, with gaps. */
  readonly all: (Source | undefined)[] = []
  /** By number, with gaps. The first is the field's own. */
  readonly emitters: (Source | undefined)[] = []
  /** The plays that still need steps, oldest first. */
  readonly playing: PlaySource[] = []
  plays = 0
  private readonly freeIndices: number[] = []
  /** No number below this is free. */
  private lowestFree = 0

  /** The field's own source is not counted against the limit. */
  get full(): boolean {
    return this.all.length - this.freeIndices.length > MAX_EMITTERS
  }

  /** An emitter takes the lowest free number, which with the `seed` decides its particles. */
  addEmitter(create: (index: number, number: number) => Source): Source {
    while (this.emitters[this.lowestFree]) this.lowestFree++
    return (this.emitters[this.lowestFree] = this.add((index) => create(index, this.lowestFree)))
  }

  addPlay<Made extends PlaySource>(create: (index: number) => Made): Made {
    const source = this.add(create)
    this.playing.push(source)
    this.plays++
    return source
  }

  remove(source: Source): void {
    this.all[source.index] = undefined
    this.freeIndices.push(source.index)
    if (source instanceof PlaySource) return void this.plays--
    this.emitters[source.number] = undefined
    this.lowestFree = Math.min(this.lowestFree, source.number)
  }

  /** Takes the plays that need no more steps out of `playing`. */
  dropIdle(): void {
    const { playing } = this
    let kept = 0
    for (let i = 0; i < playing.length; i++) if (!playing[i].idle) playing[kept++] = playing[i]
    while (playing.length > kept) playing.pop()
  }

  /** Puts the idle plays back in `playing`. */
  recallIdle(): void {
    const playing = new Set(this.playing)
    for (const source of this.all)
      if (source instanceof PlaySource && !playing.has(source)) this.playing.push(source)
  }

  private add<Made extends Source>(create: (index: number) => Made): Made {
    const index = this.freeIndices.pop() ?? this.all.length
    return (this.all[index] = create(index))
  }
}
