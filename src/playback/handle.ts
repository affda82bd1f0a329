import type { EmitOverrides } from '../features/config.js'
import { isComplete, isSourceComplete } from '../simulation/activity.js'
import type { Source } from '../simulation/birth/source.js'
import type { AnyField } from '../simulation/field.js'
import type { Scheduler } from '../simulation/scheduler.js'
import type { ParticleSnapshot } from '../simulation/snapshot.js'

/** What fields, emitters, effects and simulations can all do. */
export interface ParticleHandle {
  /** Makes `count` particles now. It works on a stopped or finished effect too. */
  emit(count: number, overrides?: EmitOverrides): void
  /** Undoes `pause` and `stop`. An effect that has played to its end starts again. */
  play(): void
  /** Freezes time. An emitter that feeds another's field holds only its own births. */
  pause(): void
  /** No more births; the living play out their time. */
  stop(): void
  /** Removes the living particles. Births go on. */
  clearParticles(): void
  /** Back to the start, and playing. */
  restart(): void
  /** Shows the instant `time`, in seconds from the start. */
  seek(time: number): void
  /** How many particles are alive. */
  readonly alive: number
  /** The living particles in birth order, in world space. For tests and debugging: it allocates. */
  snapshot(): ParticleSnapshot[]
  /** The same, for particles on the GPU too: those of the moment of the call, once they have been read back. */
  snapshotAsync(): Promise<ParticleSnapshot[]>
}

/** A handle that can also say whether what it controls is over. */
export interface Controls extends ParticleHandle {
  readonly complete: boolean
}

/** Acts on a whole field. */
export class FieldControls implements Controls {
  constructor(
    protected readonly field: AnyField,
    private readonly scheduler: Scheduler,
    protected readonly source: Source = field.own,
  ) {}

  get alive(): number {
    return this.field.backend.alive
  }

  get complete(): boolean {
    return isComplete(this.field)
  }

  emit(count: number, overrides?: EmitOverrides): void {
    const { field } = this
    // A prewarm that is still to run goes first, or it would age the new particles.
    const group = field.run.started ? undefined : this.scheduler.groupOf(field)
    if (group?.fields.some(({ config }) => config.prewarm > 0)) group.advance(0)
    field.emit(this.source, count, overrides)
  }

  /** `play`, but leaving an effect that is over as it is. */
  resume(): void {
    this.field.setPaused(false)
    this.field.setStopped(false)
    this.source.resume()
  }

  play(): void {
    this.resume()
    if (this.complete) this.restart()
  }

  pause(): void {
    this.field.setPaused(true)
  }

  stop(): void {
    this.field.setStopped(true)
  }

  clearParticles(): void {
    this.field.clear()
  }

  restart(): void {
    this.field.setPaused(false)
    this.field.reset()
  }

  seek(time: number): void {
    this.scheduler.groupOf(this.field).seek(this.field, time)
  }

  snapshot(): ParticleSnapshot[] {
    return this.field.backend.snapshot()
  }

  snapshotAsync(): Promise<ParticleSnapshot[]> {
    return this.field.backend.snapshotAsync()
  }
}

/** Acts on one source of a shared field where that has a meaning, and otherwise on the field. */
export class SourceControls extends FieldControls {
  override get complete(): boolean {
    return isSourceComplete(this.field, this.source)
  }

  override resume(): void {
    this.source.resume()
  }

  override pause(): void {
    this.field.edit(() => this.source.pause())
  }

  override stop(): void {
    this.field.edit(() => this.source.stop())
  }

  override restart(): void {
    this.source.resume()
    this.field.edit(() => this.source.restart())
  }
}
