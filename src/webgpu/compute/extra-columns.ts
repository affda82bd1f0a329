import type { WebGPURenderer } from 'three/webgpu'
import type { SpawnParams } from '../../simulation/birth/spawn-params.js'
import type { Attribute } from '../../simulation/pool/attributes.js'
import { Kernel } from '../kernels/kernel.js'
import { relayoutProgram } from '../kernels/maintenance.js'
import { namesOf } from '../kernels/particle.js'
import type { ParticleBuffers } from './particle-buffers.js'

/** Keeps in the `extra` buffer the columns that a force or a feature asks for, and the birth values that a living particle may have. */
export class ExtraColumns {
  private ofSettings: readonly Attribute[] = []
  /** For each birth value: the field's time by which all that have one will have died. */
  private readonly until = new Map<Attribute, number>()

  /** `beforeChange` is told how many columns there are about to be. */
  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly buffers: ParticleBuffers,
    private readonly beforeChange: (columns: number) => void,
  ) {}

  use(attributes: readonly Attribute[]): void {
    this.ofSettings = attributes.filter(({ scratch }) => !scratch)
    this.update()
  }

  /** For births at the field's time `now`. */
  useValues({ values, config }: SpawnParams, now: number): void {
    for (let i = 0; i < values.length; i++) this.keep(values[i].attribute, now + config.lifetime[1])
  }

  keep(value: Attribute, until: number): void {
    const before = this.until.get(value)
    this.until.set(value, Math.max(before ?? until, until))
    if (before === undefined) this.update()
  }

  /** Drops the values that no particle has any more at the field's time `now`. */
  expire(now: number): void {
    if (this.until.size === 0) return
    for (const [value, until] of this.until) if (until <= now && this.until.delete(value)) this.update()
  }

  private update(): void {
    const { buffers } = this
    const before = buffers.extraAttributes
    const after = [...new Set([...this.ofSettings, ...this.until.keys()])].sort((a, b) =>
      a.name < b.name ? -1 : 1,
    )
    if (after.length === before.length && after.every((attribute, i) => attribute === before[i])) return
    this.beforeChange(after.length)
    const old = buffers.extra
    buffers.replaceExtra(after)
    const structure = ['relayout', namesOf(before), namesOf(after)]
    if (buffers.extra)
      Kernel.of(this.renderer, structure, relayoutProgram(before, after)).run(
        { buffers, old },
        buffers.fixed + buffers.ring,
      )
    old?.dispose()
  }
}
