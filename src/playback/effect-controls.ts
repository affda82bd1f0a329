import type { EmitOverrides } from '../features/config.js'
import { isOwnTimelineOver, isSpent } from '../simulation/activity.js'
import type { AnyField } from '../simulation/field.js'
import type { PlaySource } from '../simulation/plays/play-source.js'
import type { Play } from '../simulation/plays/play.js'
import type { Scheduler } from '../simulation/scheduler.js'
import type { ParticleArrays, ParticleSnapshot } from '../simulation/snapshot.js'
import { tempo } from '../simulation/time/tempo.js'
import { FieldControls, startPlay } from './field-controls.js'
import type { Controls } from './handle.js'

/** Acts on all the layers of an effect, whose time is that of the first. */
export class EffectControls implements Controls {
  readonly layers: readonly FieldControls[]

  constructor(
    private readonly fields: readonly AnyField[],
    private readonly scheduler: Scheduler,
  ) {
    this.layers = fields.map((field, i) => new FieldControls(field, scheduler, field.own, i))
    for (const field of fields) field.countTimeAs(fields[0])
  }

  get alive(): number {
    return this.layers.reduce((sum, layer) => sum + layer.alive, 0)
  }

  get complete(): boolean {
    return this.fields.every(isSpent) && this.layers.some((layer) => layer.complete)
  }

  start(play: Play<PlaySource>): void {
    startPlay(play, this.layers, this.scheduler)
  }

  /** Into each layer that no other layer emits into, so that one shell is launched and not its sparks too. */
  emit(count: number, overrides?: EmitOverrides): number {
    const ids = this.layers.flatMap((layer) => {
      const { field } = layer
      if (!this.isFed(field)) return layer.emit(count, overrides)
      // On a stopped effect the shell must still burst, so only the layer's own births stay stopped.
      if (field.stopped) field.own.stop()
      field.setStopped(false)
      return []
    })
    return ids[0] ?? -1
  }

  /** Each layer numbers its own particles. It looks first in those that ids come from: by picking, or by `emit`. */
  kill(id: number): boolean {
    const rank = ({ field }: FieldControls): number =>
      'pickable' in field.config && field.config.pickable ? 0 : this.isFed(field) ? 2 : 1
    return [...this.layers].sort((a, b) => rank(a) - rank(b)).some((layer) => layer.kill(id))
  }

  play(): void {
    const { layers, fields } = this
    layers.forEach((layer) => layer.resume())
    const resting = ({ own, backend }: AnyField): boolean => own.finished && !backend.holds(own.index)
    if (this.complete) this.restart()
    else if (fields.some(isOwnTimelineOver) && fields.every(resting))
      layers.forEach((layer) => layer.replay())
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

  read(arrays: ParticleArrays, first: number): number {
    for (let i = 0; i < this.layers.length; i++) first = this.layers[i].read(arrays, first)
    return first
  }

  snapshot(): ParticleSnapshot[] {
    return this.layers.flatMap((layer) => layer.snapshot())
  }

  async snapshotAsync(): Promise<ParticleSnapshot[]> {
    return (await Promise.all(this.layers.map((layer) => layer.snapshotAsync()))).flat()
  }

  private isFed(field: AnyField): boolean {
    this.scheduler.groupOf(field)
    return field.incoming.some(({ origin }) => this.fields.includes(origin))
  }
}
