import { Matrix4 } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import { Source, type SourceHost } from '../birth/source.js'
import type { SpawnParams } from '../birth/spawn-params.js'
import { Space } from '../motion/space.js'
import { createSpawnParams } from '../birth/feature.js'
import type { Play, PlayPart } from './play.js'

/** What a play's source needs of its field. */
export interface PlayHost extends SourceHost {
  readonly own: Source
  readonly plays: { lead(play: Play<PlaySource>): void }
  readonly backend: SourceHost['backend'] & { holds(source: number): boolean }
  /** From the field's frame to its effect's, if they differ. */
  readonly layerMatrix?: Matrix4
  edit(change: () => void): void
  removeSources(sources: readonly Source[]): void
}

/** One play's share of a field. It runs an emitter's config, with the play's place, colour and seed. */
export class PlaySource extends Source implements PlayPart {
  declare readonly field: PlayHost
  /** Whether a sub-emitter has births waiting for it. */
  awaited = false
  /** In a local field: from its own frame to the field's. */
  readonly toField = new Matrix4()
  /** The emitter's config, when this one was last made from it. */
  private taken?: ResolvedConfig
  private readonly placed = new Matrix4()
  private frame?: Space
  private lastFollowed?: unknown
  private dyed?: Map<SpawnParams, SpawnParams>

  constructor(
    field: PlayHost,
    index: number,
    readonly play: Play<PlaySource>,
    private readonly template: Source,
    seed: number | undefined,
  ) {
    // As the only emitter of a lone effect is.
    super(field, index, 0, seed)
    this.attachTo({ matrixWorld: this.placed })
    this.refresh()
  }

  override get emitter(): Source {
    return this.template
  }

  /** In a local field, each play has a frame of its own. */
  override get space(): Space {
    return this.field.space.local ? (this.frame ??= new Space(this.field.space.view)) : this.field.space
  }

  /** It waits with an emitter of a shared field that is paused or hidden. */
  override get paused(): boolean {
    return this.template.paused
  }

  /** A `stop` of the field stops the plays that it finds, and not later ones. */
  override get stopped(): boolean {
    return this.ownStop || this.play.stopped || this.play.done
  }

  /** Whether it needs no more steps: it gives no births, and has no frame to keep current. */
  get idle(): boolean {
    return this.play.done || (this.finished && !this.field.space.local)
  }

  get spent(): boolean {
    return !this.field.backend.holds(this.index) && !this.awaited && this.finished
  }

  override refresh(): boolean {
    const { field, play, template, placed } = this
    // A field's own source may be silenced, to leave the births to its emitters.
    const config = template === field.own ? field.config : template.config
    if (config !== this.taken && !this.stopped) {
      this.taken = config
      this.configure(config, template.given)
    }
    this.hidden = template.hidden
    play.follow(field.space.view)
    placed.copy(play.matrixWorld)
    if (this.layerMatrix) placed.multiply(this.layerMatrix)
    if (field.space.local) {
      this.space.refresh(true, placed)
      this.toField.multiplyMatrices(field.space.fromWorld, placed)
    }
    this.pose.jumps = play.followed !== this.lastFollowed
    this.lastFollowed = play.followed
    return super.refresh()
  }

  /** Its share of the play alone. */
  override stop(): void {
    super.stop()
    this.field.edit(() => {
      if (!this.populated || this.config.lifetime[1] < Infinity) return
      this.configure({ ...this.config, count: 0 }, this.given)
      this.population.catchUp()
    })
  }

  /** The same birth values, in the play's colour. */
  override dye(params: SpawnParams): SpawnParams {
    const { color } = this.play.options
    if (!color || this.field.config.keepColor) return params
    const dyed = (this.dyed ??= new Map())
    if (!dyed.has(params))
      dyed.set(params, createSpawnParams(this.field.kit, { ...params.config, color }, params))
    return dyed.get(params)
  }

  release(): void {
    this.field.removeSources([this])
  }

  protected get layerMatrix(): Matrix4 | undefined {
    return this.field.layerMatrix
  }

  protected override get autoPlays(): boolean {
    return true
  }

  protected override createParams(): SpawnParams {
    this.dyed?.clear()
    const { params } = this.template
    // The ends of a line that follow something are tracked for each source.
    return this.dye(params.sampler.followers ? createSpawnParams(this.field.kit, params.config) : params)
  }

  /** Its emitter refreshes a sampler that they share. */
  protected override refreshShape(): boolean {
    return !!this.params.sampler.followers && super.refreshShape()
  }
}
