import type { EmitOverrides } from '../config/emit.js'
import { isSpent } from '../simulation/activity.js'
import type { Field } from '../simulation/field.js'
import { FieldControls, type Controls } from './handle.js'
import type { ParticleSnapshot } from '../simulation/snapshot.js'
import type { Scheduler } from '../simulation/scheduler.js'
import { tempo } from '../simulation/time/tempo.js'

/** Acts on all the layers of an effect, whose time is that of the first. */
export class EffectControls implements Controls {
  constructor(
    private readonly fields: readonly Field[],
    private readonly stage: Scheduler,
  ) {
    for (const field of fields) field.pacer = fields[0]
  }

  private get layers(): FieldControls[] {
    return this.fields.map((field) => new FieldControls(field, this.stage))
  }

  get alive(): number {
    return this.fields.reduce((sum, field) => sum + field.alive, 0)
  }

  get complete(): boolean {
    return this.fields.every(isSpent) && this.layers.some((layer) => layer.complete)
  }

  /** Into each layer that no other layer emits into, so that one shell is launched and not its sparks too. */
  emit(count: number, overrides?: EmitOverrides): void {
    this.fields.forEach((field) => this.stage.groupOf(field))
    const fed = (field: Field): boolean =>
      field.events.incoming.some(({ origin }) => this.fields.includes(origin))
    this.layers.forEach((layer, i) => {
      const field = this.fields[i]
      if (!fed(field)) return layer.emit(count, overrides)
      // On a stopped effect the shell must still burst, so only the layer's own births stay stopped.
      field.own.stopped ||= field.stopped
      field.stopped = false
    })
  }

  play(): void {
    for (const field of this.fields) field.paused = field.stopped = field.own.stopped = false
    if (this.complete) this.restart()
  }

  pause(): void {
    this.layers.forEach((layer) => layer.pause())
  }

  stop(): void {
    this.layers.forEach((layer) => layer.stop())
  }

  clearParticles(): void {
    this.layers.forEach((layer) => layer.clearParticles())
  }

  restart(): void {
    this.layers.forEach((layer) => layer.restart())
  }

  seek(time: number): void {
    const sought = new Set<object>()
    for (const field of this.fields) {
      const group = this.stage.groupOf(field)
      // The first is given the time as it came, so that a bad one is refused as it was written.
      if (!sought.has(group))
        group.seek(field, field === field.pacer ? time : time * tempo(field, field.pacer))
      sought.add(group)
    }
  }

  snapshot(): ParticleSnapshot[] {
    return this.layers.flatMap((layer) => layer.snapshot())
  }

  async snapshotAsync(): Promise<ParticleSnapshot[]> {
    return (await Promise.all(this.layers.map((layer) => layer.snapshotAsync()))).flat()
  }
}
