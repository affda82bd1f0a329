import type { EmitOverrides } from '../config/emit.js'
import { isComplete, isSourceComplete } from '../simulation/activity.js'
import { emit } from '../simulation/birth/emit.js'
import type { Source } from '../simulation/birth/source.js'
import type { Field } from '../simulation/field.js'
import { snapshot, type ParticleSnapshot } from '../simulation/snapshot.js'
import type { Scheduler } from '../simulation/scheduler.js'
import { resetRun } from '../simulation/time/run.js'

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
    protected readonly field: Field,
    private readonly stage: Scheduler,
  ) {}

  get alive(): number {
    return this.field.alive
  }

  get complete(): boolean {
    return isComplete(this.field)
  }

  emit(count: number, overrides?: EmitOverrides): void {
    this.emitFrom(this.field.own, count, overrides)
  }

  protected emitFrom(source: Source, count: number, overrides?: EmitOverrides): void {
    const { field } = this
    // A prewarm that is still to run goes first, or it would age the new particles.
    const group = field.started ? undefined : this.stage.groupOf(field)
    if (group?.fields.some(({ config }) => config.prewarm > 0)) group.advance(0, false)
    field.space.refresh(field.config.space === 'local', field.matrixWorld)
    source.refresh()
    emit(source, count, overrides)
  }

  play(): void {
    const { field } = this
    field.paused = field.stopped = field.own.stopped = false
    if (this.complete) this.restart()
  }

  pause(): void {
    this.field.paused = true
  }

  stop(): void {
    this.field.stopped = true
    this.field.disturb()
  }

  clearParticles(): void {
    this.field.clearParticles()
  }

  restart(): void {
    this.field.paused = false
    resetRun(this.field)
  }

  seek(time: number): void {
    this.stage.groupOf(this.field).seek(this.field, time)
  }

  snapshot(): ParticleSnapshot[] {
    if (this.field.remote)
      this.field.warn('snapshot() cannot see particles on the GPU; await snapshotAsync()')
    return snapshot(this.field)
  }

  async snapshotAsync(): Promise<ParticleSnapshot[]> {
    return this.field.remote?.snapshot() ?? this.snapshot()
  }
}

/** Acts on one source of a shared field where that has a meaning, and otherwise on the field. */
export class SourceControls extends FieldControls {
  constructor(
    private readonly source: Source,
    stage: Scheduler,
  ) {
    super(source.field, stage)
  }

  override get complete(): boolean {
    return isSourceComplete(this.source)
  }

  override emit(count: number, overrides?: EmitOverrides): void {
    this.emitFrom(this.source, count, overrides)
  }

  override play(): void {
    this.source.paused = this.source.stopped = false
    if (this.complete) this.restart()
  }

  override pause(): void {
    this.source.paused = true
    this.field.disturb()
  }

  override stop(): void {
    this.source.stopped = true
    this.field.disturb()
  }

  override restart(): void {
    this.source.paused = false
    this.source.restart()
    this.field.disturb()
  }
}
