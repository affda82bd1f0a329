import type { KindConfig } from '../config/schema.js'
import type { FieldContext } from './backend.js'
import type { SpawnBatch } from './birth/batch.js'
import { PlacedShape } from './birth/placed-shape.js'
import { byStage, type Drawn } from './displacement.js'
import type { Formation, Module, ModuleContext } from './module.js'
import type { Physics } from './motion/physics.js'
import type { Space } from './motion/space.js'
import type { Pool } from './pool/pool.js'
import { createSampler } from './birth/feature.js'

/** The modules that a field's features now have. */
export class Modules implements ModuleContext {
  modules: readonly Module[] = []
  /** Those that have `born`. */
  initializers: readonly Module[] = []
  formation?: Formation
  private readonly byFeature = new Map<string, Module>()

  constructor(
    private readonly field: FieldContext,
    readonly pool: Pool,
    readonly drawn: Drawn,
  ) {}

  get sources(): FieldContext['sources'] {
    return this.field.sources
  }

  get hasPlays(): boolean {
    return this.field.plays.used
  }

  get space(): Space {
    return this.field.space
  }

  get clock(): ModuleContext['clock'] {
    return this.field.clock
  }

  get linger(): boolean {
    const { modules } = this
    for (let i = 0; i < modules.length; i++) if (modules[i].lingers) return true
    return false
  }

  get pose(): Float64Array {
    return this.field.own.pose.target
  }

  get own(): ModuleContext['own'] {
    return this.field.own
  }

  get physics(): Physics {
    return this.field.settings.physics
  }

  createShape(config: KindConfig, previous?: PlacedShape): PlacedShape {
    return new PlacedShape(config, createSampler(this.field.kit, config, previous))
  }

  of(feature: string): Module | undefined {
    return this.byFeature.get(feature)
  }

  /** With `afresh`, none is kept. */
  configure(afresh: boolean): void {
    const { byFeature, field } = this
    for (const feature of field.kit.features) {
      const previous = byFeature.get(feature.name)
      const kept = afresh ? undefined : previous
      // First, or it would drop the columns that its successor has taken up.
      if (afresh) previous?.dispose?.()
      const module = feature.module?.(field.config as never, this, kept as never)
      if (module !== kept) kept?.dispose?.()
      if (module) byFeature.set(feature.name, module)
      else byFeature.delete(feature.name)
      // At once, since the next module may ask where particles are drawn.
      if (module !== previous && previous?.displacement) this.listDisplacements()
    }
    this.modules = [...byFeature.values()]
    this.pool.watchers = this.modules.filter((module) => module.died)
    this.initializers = this.modules.filter((module) => module.born)
    this.formation = this.modules.find((module) => module.formation)?.formation
    this.listDisplacements()
  }

  appended(count: number, batch: SpawnBatch): void {
    const { modules } = this
    for (let i = 0; i < modules.length; i++) modules[i].appended?.(count, batch)
  }

  sourceLeft(index: number): void {
    const { modules } = this
    for (let i = 0; i < modules.length; i++) modules[i].sourceLeft?.(index)
  }

  clear(): void {
    for (const module of this.modules) module.clear?.()
  }

  step(): void {
    const { modules } = this
    for (let i = 0; i < modules.length; i++) modules[i].afterMove?.()
    for (let i = 0; i < modules.length; i++) modules[i].afterStep?.()
  }

  reset(): void {
    for (const module of this.modules) module.reset?.()
  }

  save(): ((() => void) | undefined)[] {
    return this.modules.map((module) => module.save?.())
  }

  private listDisplacements(): void {
    const { byFeature } = this
    const displacing = this.field.kit.features.filter(({ name }) => byFeature.get(name)?.displacement)
    this.drawn.displacements = byStage(displacing).map(({ name }) => byFeature.get(name)!.displacement!)
  }
}
