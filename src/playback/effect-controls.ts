import type { EmitOverrides } from '../features/config.js'
import { isSpent } from '../simulation/activity.js'
import type { AnyField } from '../simulation/field.js'
import type { Scheduler } from '../simulation/scheduler.js'
import type { ParticleSnapshot } from '../simulation/snapshot.js'
import { tempo } from '../simulation/time/tempo.js'
import { FieldControls, type Controls } from './handle.js'

/** Acts on all the layers of an effect, whose time is that of the first. */
export class EffectControls implements Controls {
  private readonly layers: readonly FieldControls[]

  constructor(
    private readonly fields: readonly AnyField[],
    private readonly scheduler: Scheduler,
  ) {
    this.layers = fields.map((field) => new FieldControls(field, scheduler))
    for (const field of fields) field.countTimeAs(fields[0])
  }

  get alive(): number {
    return this.layers.reduce((sum, layer) => sum + layer.alive, 0)
  }

  get complete(): boolean {
    return this.fields.every(isSpent) && this.layers.some((layer) => layer.complete)
  }

  /** Into each layer that no other layer emits into, so that one shell is launched and not its sparks too. */
  emit(count: number, overrides?: EmitOverrides): void {
    this.fields.forEach((field) => this.scheduler.groupOf(field))
    const fed = (field: AnyField): boolean =>
      field.incoming.some(({ origin }) => this.fields.includes(origin))
    this.layers.forEach((layer, i) => {
      const field = this.fields[i]
      if (!fed(field)) return layer.emit(count, overrides)
      // On a stopped effect the shell must still burst, so only the layer's own births stay stopped.
      if (field.stopped) field.own.stop()
      field.setStopped(false)
    })
  }

  play(): void {
    this.layers.forEach((layer) => layer.resume())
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
    const [first] = this.fields
    for (const field of this.fields) {
      const group = this.scheduler.groupOf(field)
      // The first is given the time as it came, so that a bad one is refused as it was written.
      if (!sought.has(group)) group.seek(field, field === first ? time : time * tempo(field, first))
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
