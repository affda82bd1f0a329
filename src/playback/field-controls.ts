import { MAX_PLAYS } from '../config/limits.js'
import type { EmitOverrides } from '../features/config.js'
import { isComplete, isOwnTimelineOver, isSourceComplete } from '../simulation/activity.js'
import type { Source } from '../simulation/birth/source.js'
import type { AnyField } from '../simulation/field.js'
import type { PlaySource } from '../simulation/plays/play-source.js'
import type { Play } from '../simulation/plays/play.js'
import type { Scheduler } from '../simulation/scheduler.js'
import type { ParticleArrays, ParticleSnapshot } from '../simulation/snapshot.js'
import { ParticleConfigError } from '../values/error.js'
import { number } from '../values/numbers.js'
import { read } from '../values/structure.js'
import type { Controls } from './handle.js'

const idSchema = number({ min: -1, max: 2 ** 53, integer: true })

export const tooManyPlays = (): Error =>
  new ParticleConfigError(
    'spawn',
    `${MAX_PLAYS} plays are running, the most at once, so this one does not start; stop those that have no end`,
  )

/** Starts a play with a source in each of these fields, all at the same moment. */
export function startPlay(
  play: Play<PlaySource>,
  layers: readonly FieldControls[],
  scheduler: Scheduler,
): void {
  if (play.stopped || layers.length === 0) return play.end()
  if (layers.some(({ field }) => field.plays.full)) throw tooManyPlays()
  const [{ field: first, source }] = layers
  play.placeAt(source === first.own ? first.effectMatrix : source.matrixWorld)
  // From a callback, some of the fields have taken this frame's steps and some have not.
  scheduler.afterSteps(() => {
    if (layers.some(({ field }) => field.plays.full)) return (play.end(), first.report(tooManyPlays()))
    for (const { field, source: emitter, index } of layers)
      field.edit(() => field.plays.add(play, emitter, index))
  })
}

/** Acts on a whole field. `index` says which layer of its effect that is. */
export class FieldControls implements Controls {
  constructor(
    readonly field: AnyField,
    private readonly scheduler: Scheduler,
    readonly source: Source = field.own,
    readonly index = 0,
  ) {}

  get alive(): number {
    return this.settled.backend.alive
  }

  get complete(): boolean {
    return isComplete(this.field)
  }

  /** The field, with the first births of any play that has not had a frame yet. */
  private get settled(): AnyField {
    const { field, scheduler } = this
    if (field.plays.starting && !scheduler.running) scheduler.groupOf(field).startPlays()
    return field
  }

  /** The same, with its space where its owner now stands. */
  private get placed(): AnyField {
    const field = this.settled
    field.space.refresh(field.config.space === 'local', field.matrixWorld)
    return field
  }

  start(play: Play<PlaySource>): void {
    startPlay(play, [this], this.scheduler)
  }

  emit(count: number, overrides?: EmitOverrides): number {
    const { field } = this
    // A prewarm that is still to run goes first, or it would age the new particles.
    const group = field.run.started ? undefined : this.scheduler.groupOf(field)
    if (group?.fields.some(({ config }) => config.prewarm > 0)) group.advance(0)
    return field.emit(this.source, count, overrides)
  }

  kill(id: number): boolean {
    return this.settled.kill(read(idSchema, id, 'id'))
  }

  /** `play`, but leaving an effect that is over as it is. */
  resume(): void {
    this.field.setPaused(false)
    this.field.setStopped(false)
    this.source.resume()
    this.wake()
  }

  play(): void {
    this.resume()
    if (this.complete) this.restart()
    else if (isOwnTimelineOver(this.field)) this.replay()
  }

  /** Starts its own timeline again, beside the plays that are running. */
  replay(): void {
    this.field.edit(() => this.source.restart())
  }

  pause(): void {
    this.field.setPaused(true)
  }

  stop(): void {
    this.field.setStopped(true)
    this.field.plays.forEach((source) => source.stop())
  }

  clearParticles(): void {
    this.settled.clear()
  }

  restart(): void {
    this.field.setPaused(false)
    this.field.reset()
    this.wake()
  }

  seek(time: number): void {
    this.scheduler.groupOf(this.field).seek(this.field, time)
  }

  read(arrays: ParticleArrays, first: number): number {
    return this.placed.backend.read(arrays, first)
  }

  snapshot(): ParticleSnapshot[] {
    return this.placed.backend.snapshot()
  }

  snapshotAsync(): Promise<ParticleSnapshot[]> {
    return this.placed.backend.snapshotAsync()
  }

  /** Lets the timelines go that wait for `autoPlay`. */
  private wake(): void {
    const { field } = this
    for (const emitter of field.emitters) {
      if (!emitter?.waiting) continue
      // Before the first frame it changes nothing that a replay would not give too.
      if (field.run.started) field.edit(() => emitter.wake())
      else emitter.wake()
    }
  }
}

/** Acts on one source of a shared field where that has a meaning, and otherwise on the field. */
export class SourceControls extends FieldControls {
  override get complete(): boolean {
    return isSourceComplete(this.field, this.source)
  }

  override resume(): void {
    this.source.resume()
    if (this.source.waiting) this.field.edit(() => this.source.wake())
  }

  override play(): void {
    this.resume()
    if (this.complete) this.restart()
  }

  override pause(): void {
    this.field.edit(() => this.source.pause())
  }

  override stop(): void {
    this.field.edit(() => this.source.stop())
    this.field.plays.forEach((source) => source.stop(), this.source)
  }

  override restart(): void {
    this.resume()
    this.replay()
  }
}
