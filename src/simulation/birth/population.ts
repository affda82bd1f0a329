import type { ResolvedConfig } from '../../config/schema.js'
import { same } from '../../values/same.js'
import * as event from '../events/event-log.js'
import { ownerOf } from '../pool/owner.js'
import type { Clock } from '../time/clock.js'
import { SpawnBatch, STANDING, type Spawner } from './batch.js'
import type { Pose } from './pose.js'
import { ScaleWatch } from './scale-watch.js'
import type { SpawnParams } from './spawn-params.js'
import { atQuality, type Timeline } from './timeline.js'

/** What a population needs of its source. */
interface Emitter {
  readonly field: { readonly backend: Spawner; readonly clock: Clock; readonly quality: number }
  readonly index: number
  readonly config: ResolvedConfig
  readonly params: SpawnParams
  readonly pose: Pose
  readonly streams: Int32Array
  readonly paused: boolean
  readonly hidden: boolean
  readonly stopped: boolean
  readonly timeline: Timeline
}

/** A source's `count`: a standing population that is kept whole, and that follows changes of shape and style. */
export class Population {
  /** Whether a member that dies is replaced. */
  replacing = false
  /** The field's time at which the timeline ends, after which no death is replaced. */
  endsAt = Infinity
  readonly scale = new ScaleWatch()
  /** Members made from nothing so far, as against replacements. */
  private made = 0
  /** Whether the members' homes are where the shape now is. */
  private homesCurrent = false
  /** The config and the size of population that the members' homes and styles were drawn for. */
  private drawnFrom: ResolvedConfig
  private drawnFor = 0
  private drawnRevision?: number
  private drawnMoves?: number
  private drawnTints?: boolean | number
  private drawnValues: SpawnParams['values'] = []
  private reusedBatch?: SpawnBatch

  constructor(private readonly source: Emitter) {
    this.drawnFrom = source.config
  }

  get members(): number {
    return this.source.field.backend.members(this.source.index)
  }

  get wanted(): number {
    const { config, field, hidden } = this.source
    // Members with no end to their lives would outstay an emitter that is hidden.
    if (hidden && config.lifetime[1] === Infinity) return 0
    return Math.min(atQuality(config.count, field.quality), field.backend.limit)
  }

  get batch(): SpawnBatch {
    const { params, pose, index, timeline } = this.source
    const batch = (this.reusedBatch ??= new SpawnBatch(params))
    batch.params = params
    batch.began = timeline.began
    batch.from = batch.to = pose.to
    batch.carried = pose.velocity
    batch.owner = ownerOf(index, true)
    batch.population = this.wanted
    return batch
  }

  /** Whether its next step has work to do, even if that takes no time. */
  get short(): boolean {
    return this.members < this.wanted || (this.replacing && this.scale.isOutgrown(this.source.pose.to))
  }

  shapeMoved(): void {
    this.homesCurrent = false
  }

  /** Brings the members up to date with the config, even while the clock stands still. */
  catchUp(): void {
    if (this.source.hidden && this.wanted === 0) this.made = 0
    if (this.members === 0) return
    const { config, field, pose } = this.source
    const { backend } = field
    const { batch, drawnFrom } = this
    const { sampler, shape } = batch.params
    if (this.members > batch.population) backend.dismiss(batch)
    const { formation } = backend
    const reformed = formation?.revision !== this.drawnRevision
    const reshaped = config.shape !== drawnFrom.shape || reformed
    const renumber = (reshaped || batch.population !== this.drawnFor) && (shape.numbered || !!formation)
    const restyle =
      renumber ||
      reshaped ||
      sampler.tints !== this.drawnTints ||
      config.size !== drawnFrom.size ||
      config.color !== drawnFrom.color ||
      config.opacity !== drawnFrom.opacity ||
      config.facing !== drawnFrom.facing ||
      !same(batch.params.values, this.drawnValues)
    if (!restyle) this.drawnValues = batch.params.values
    this.homesCurrent &&= backend.hasHomes && formation?.moves === this.drawnMoves
    const keepsPlaces = shape.formation || !!formation
    const moved = (backend.hasHomes || keepsPlaces) && !this.homesCurrent
    if (!(restyle || moved) || sampler.ready === false) return
    const carried = moved && !!(sampler.carries ?? formation)
    const carry = (keepsPlaces || (reformed && backend.hasHomes)) && (reshaped || renumber || carried)
    batch.from = batch.to = pose.target
    backend.redraw(batch, restyle, renumber, carry)
    this.markDrawn()
  }

  /** Makes up its numbers, if `emitting`. In its source's `first` step, a prewarm may lie before the step. */
  step(emitting: boolean, first: boolean): void {
    const { field, streams, timeline, config, pose } = this.source
    const { elapsed, stepStart } = field.clock
    // Both ends of the timeline fall within a step, and must not move with the frame rate.
    const beganAt = timeline.began
    this.endsAt = config.loop ? Infinity : beganAt + config.duration
    this.replacing = emitting
    if (emitting && this.members === 0) this.scale.begin(pose.to)
    else if (emitting && this.scale.step(pose.to, field.clock)) this.dismissAll()
    const { members } = this
    if (!emitting || members >= this.wanted) return
    const { batch } = this
    batch.stream = streams[STANDING]
    batch.first = this.made
    batch.count = this.wanted - members
    batch.member = members
    batch.time = beganAt > stepStart - 1e-9 ? Math.max(beganAt, stepStart) : elapsed
    // Those that die are staggered, so they look prewarmed as it is.
    if (first && config.lifetime[0] === Infinity) batch.time = Math.min(batch.time, beganAt)
    batch.staggered = true
    this.made += field.backend.spawn(batch)
    // Afterwards, since the first births may bring the columns of homes.
    if (members === 0) this.markDrawn()
  }

  /** Replaces the member whose death is logged at `at`, from the moment of that death unless `late`. */
  replace(log: Float64Array, at: number, late: boolean): void {
    const { field, stopped, paused } = this.source
    if (!this.replacing || stopped || paused || this.members >= this.wanted) return
    if (log[at + event.TIME] > this.endsAt) return
    const { batch } = this
    // Keyed by the one that it replaces, so the order of deaths within a step does not matter.
    batch.stream = log[at + event.KEY] | 0
    batch.first = 0
    batch.count = 1
    batch.member = log[at + event.MEMBER] | 0
    batch.time = late ? field.clock.elapsed : log[at + event.TIME]
    batch.staggered = false
    field.backend.spawn(batch)
  }

  reset(): void {
    this.made = 0
  }

  save(): () => void {
    const { made, replacing } = this
    return () => Object.assign(this, { made, replacing })
  }

  /** The same particles are then made again. */
  private dismissAll(): void {
    this.source.field.backend.dismiss(Object.assign(this.batch, { population: 0 }))
    this.made = 0
  }

  private markDrawn(): void {
    this.homesCurrent = this.source.field.backend.hasHomes
    this.drawnFrom = this.source.config
    this.drawnFor = this.wanted
    this.drawnRevision = this.source.field.backend.formation?.revision
    this.drawnMoves = this.source.field.backend.formation?.moves
    this.drawnTints = this.source.params.sampler.tints
    this.drawnValues = this.source.params.values
  }
}
