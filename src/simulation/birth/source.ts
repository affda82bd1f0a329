import { Matrix4 } from 'three'
import type { GivenConfig, ResolvedConfig } from '../../config/schema.js'
import { keyOf, seedBits } from '../../math/random.js'
import type { Budget } from '../budget.js'
import type { Listeners } from '../events/particle-event.js'
import type { Space } from '../motion/space.js'
import { ownerOf } from '../pool/owner.js'
import type { Clock, Span } from '../time/clock.js'
import { BURST, DISTANCE, MANUAL, RATE, SpawnBatch, type Spawner } from './batch.js'
import { createSpawnParams, type BirthKit } from './feature.js'
import { Population } from './population.js'
import { Pose } from './pose.js'
import type { SpawnParams } from './spawn-params.js'
import { SteadyVelocity } from './steady-velocity.js'
import { Timeline } from './timeline.js'

/** What a source may read of its field. */
export interface SourceHost {
  readonly kit: BirthKit
  readonly config: ResolvedConfig
  readonly clock: Clock
  readonly space: Space
  readonly budget: Budget
  readonly backend: Spawner
  readonly quality: number
  readonly paused: boolean
  readonly stopped: boolean
  /** Whether frames leave its clock where it is. */
  readonly frozen: boolean
  /** Whether its timeline is run only by the sub-emitters that `play` it. */
  readonly driven: boolean
}

/** Where an emitter stands. If it has `moves`, that changes whenever `matrixWorld` may have. */
export interface Transform {
  readonly matrixWorld: Matrix4
  readonly moves?: number
}

const inSpace = /* @__PURE__ */ new Matrix4()
const unmoved = /* @__PURE__ */ new Matrix4()
const sharedParams = /* @__PURE__ */ new WeakMap<ResolvedConfig, SpawnParams>()

/** Sources with one config share their params, unless the sampler follows something: it reports each move only once. */
function paramsFor(kit: BirthKit, config: ResolvedConfig, previous?: SpawnParams): SpawnParams {
  const params = sharedParams.get(config) ?? createSpawnParams(kit, config, previous)
  if (!params.sampler.refresh) sharedParams.set(config, params)
  return params
}

/** One emitter's share of a field: its timeline, its place, and the numbering of its births. */
export class Source {
  config: ResolvedConfig
  params: SpawnParams
  timeline: Timeline
  readonly pose = new Pose()
  readonly population: Population
  /** The `stream` for each kind of birth. */
  readonly streams = new Int32Array(MANUAL + 1)
  /** Who hears of its particles. The field's own source hears of all. */
  listeners: Listeners = {}
  /** Whether its emitter is hidden, though its field is not. It is then paused, and takes no `emit`. */
  hidden = false
  /** Whether any birth has fallen due in this play, made or not. */
  played = false
  /** Whether it has ever had a `count`. Until then nobody need visit `population`. */
  populated = false

  /** The layers that `config` was merged from. */
  given: GivenConfig = {}
  protected started = false
  protected ownStop = false
  private transform: Transform = { matrixWorld: unmoved }
  private readonly ownSeed = Math.random() * 2 ** 32
  private ownPause = false
  private woken = false
  private flowing = false
  private flows = 0
  private reconfigured = false
  /** Whether an `emit` has taken in a move since the last frame, and whether a `teleport` has made that a jump. */
  private movedEarly = false
  private jumped = false
  private steady?: SteadyVelocity
  /** The matrix that its pose last came from; undefined until it has had a place. */
  private placedBy?: Matrix4
  /** The transform's `moves`, if the pose last came from its matrix and nothing else; otherwise −1. */
  private movesSeen = -1
  /** Births of `emit` so far, and the distance moved, in births. */
  private emitted = 0
  private travelled = 0

  /** Particles name it by `index`. Its `number`, and `seed` or else the field's, decide what they are. */
  constructor(
    readonly field: SourceHost,
    readonly index: number,
    readonly number: number,
    private readonly seed?: number,
  ) {
    this.config = field.kit.idle
    this.params = paramsFor(field.kit, this.config)
    this.timeline = new Timeline(this.config, field.quality, this)
    this.population = new Population(this)
    this.reseed()
  }

  /** The emitter whose config it runs, and who hears of its particles. */
  get emitter(): Source {
    return this
  }

  /** The frame that its particles are in. */
  get space(): Space {
    return this.field.space
  }

  /** Whether its timeline waits for `wake`. */
  get waiting(): boolean {
    return !this.woken && !this.autoPlays
  }

  protected get autoPlays(): boolean {
    return this.config.autoPlay
  }

  /** Whether its timeline stays at the start. */
  protected get held(): boolean {
    return this.waiting || this.field.driven
  }

  get paused(): boolean {
    return this.ownPause || this.hidden
  }

  /** By itself, or with its field. */
  get stopped(): boolean {
    return this.ownStop || this.field.stopped
  }

  /** Changes at each break in its births: a jump, a restart, or a rate that was stopped and goes on. */
  get stroke(): number {
    return this.flows + this.pose.jumped
  }

  /** Whether a `count` is given, even one of 0. */
  get hasCount(): boolean {
    return this.given.count !== undefined
  }

  /** Whether births may come without anything moving or dying. */
  get pending(): boolean {
    const { timeline, population } = this
    if (this.stopped || this.held) return false
    return timeline.pending || (population.wanted > population.members && !timeline.ended)
  }

  /** Whether it will give no more births, short of an `emit`. */
  get finished(): boolean {
    const { count, rateOverDistance, duration } = this.config
    const open = count > 0 || rateOverDistance > 0 || duration < Infinity
    return this.stopped || this.held || this.timeline.ended || !(open || this.timeline.pending)
  }

  configure(config: ResolvedConfig, given: GivenConfig): void {
    const { config: before, field } = this
    this.given = given
    this.config = config
    this.populated ||= config.count > 0
    if (this.populated && !this.started) this.population.scale.note(this.matrixWorld.elements)
    if (field.kit.emitterKeys.every((key) => config[key] === before[key])) return
    this.params = this.createParams()
    this.timeline.configure(config, field.quality)
    this.reconfigured = true
  }

  /** Its birth values with others laid over them, for `emit` or a sub-emitter. Throws if they disagree. */
  paramsWith(overrides: GivenConfig): SpawnParams {
    const { kit } = this.field
    const config = kit.resolve({ ...this.given, ...overrides })
    return createSpawnParams(kit, { ...config, shape: overrides.shape ?? this.config.shape }, this.params)
  }

  /** Birth values as this source would give them. */
  dye(params: SpawnParams): SpawnParams {
    return params
  }

  /** Numbers a batch as the next births of `emit`. */
  claim(batch: SpawnBatch): void {
    batch.stream = this.streams[MANUAL]
    batch.first = this.emitted
    batch.began = this.timeline.began
    batch.owner = ownerOf(this.index, false)
    this.emitted += batch.count
    this.played = true
  }

  /** Takes the field's `seed`. With none, each source has its own, since a later one may be given its index. */
  reseed(): void {
    const seed = seedBits(this.seed ?? this.field.config.seed ?? this.ownSeed)
    this.streams.forEach((_, kind) => (this.streams[kind] = keyOf(keyOf(seed, this.number), kind)))
    this.timeline.configure(this.config, this.field.quality)
  }

  attachTo(transform: Transform): void {
    this.transform = transform
    this.movesSeen = -1
  }

  /** Where the emitter stands in the world. */
  get matrixWorld(): Matrix4 {
    return this.transform.matrixWorld
  }

  /** Takes the emitter's place from its transform. Returns whether that, or its config, has changed since the last call. */
  refresh(): boolean {
    const changed = this.takePlace()
    if (this.jumped) this.pose.jumps = false
    this.movedEarly = this.jumped = false
    return changed
  }

  /** `refresh`, between frames. */
  refreshEarly(): boolean {
    const changed = this.takePlace()
    this.movedEarly ||= changed && this.pose.to !== this.pose.target
    return changed
  }

  /** Makes a jump of the move since the last frame or, if there has been none, of the next. */
  teleport(): void {
    if (this.movedEarly) this.pose.arrive()
    this.jumped = this.movedEarly
    this.pose.jumps = true
  }

  private takePlace(): boolean {
    const { field, pose, transform, reconfigured } = this
    const { sampler } = this.params
    const reshaped = this.refreshShape()
    const { local, toWorld, fromWorld } = this.space
    const moves = local || sampler.matrixWorld ? -1 : (transform.moves ?? -1)
    this.reconfigured = false
    if (moves >= 0 && moves === this.movesSeen && this.started && !field.frozen && !reshaped)
      return reconfigured
    this.movesSeen = moves
    const place = sampler.matrixWorld ?? transform.matrixWorld
    const matrix = !local ? place : place === toWorld ? unmoved : inSpace.multiplyMatrices(fromWorld, place)
    // A field at a scale of 0 has no inverse, for which three gives all zeros.
    if (matrix.elements[15] === 0) return reconfigured
    const moved =
      pose.moveTo(matrix.elements, !this.started || field.frozen || place !== this.placedBy) || !!reshaped
    this.placedBy = place
    if (moved) this.population.shapeMoved()
    return moved || reconfigured
  }

  /** The births of the field's present step. All of a field's sources use one `batch`, to visit less memory. */
  step(batch: SpawnBatch, clock: Span = this.field.clock): void {
    const { field, pose, timeline, config } = this
    pose.step(clock)
    if (this.steady || (pose.moving && config.inheritVelocity !== 0))
      (this.steady ??= new SteadyVelocity()).update(pose, clock)
    if (this.paused || !this.placedBy || this.held) return
    const first = !this.started
    if (first) {
      // An emitter that joins a running field has its prewarm born in the past. One with less than its field's waits.
      const prewarm = config.prewarm < field.clock.refusedPrewarm ? config.prewarm : 0
      timeline.clock = prewarm - (clock.elapsed > 0 ? 0 : field.clock.prewarm)
      this.started = this.woken = true
    }
    const dt = clock.elapsed - clock.stepStart
    timeline.clock += dt
    batch.began = timeline.began = clock.elapsed - timeline.clock + timeline.delay
    const { stopped } = this
    const flowing = !stopped && config.rate[1] + config.rateOverDistance > 0
    if (flowing && !this.flowing) this.flows++
    this.flowing = flowing
    if (this.populated) {
      this.population.step(!stopped && timeline.begun && !timeline.ended, first)
      this.played ||= this.population.members > 0
    }
    // A field that is mounted paused holds its first burst until it plays.
    if (clock.elapsed === 0 && field.paused) return

    batch.params = this.params
    batch.carried = pose.velocity
    batch.from = pose.moving ? pose.from : pose.to
    batch.to = pose.to
    batch.owner = ownerOf(this.index, false)
    while (timeline.next(batch)) {
      this.played = true
      if (stopped) continue
      batch.stream = this.streams[timeline.burst ? BURST : RATE]
      batch.time = clock.elapsed - (timeline.clock - batch.time)
      batch.blend = dt > 0 ? (batch.time - clock.stepStart) / dt : 1
      batch.blendStep = dt > 0 ? batch.interval / dt : 0
      field.backend.spawn(batch)
    }
    if (pose.moving && config.rateOverDistance > 0 && !stopped && timeline.begun && !timeline.ended)
      this.emitOverDistance(batch, clock)
  }

  wake(): void {
    this.woken = true
  }

  pause(): void {
    this.ownPause = true
  }

  stop(): void {
    this.ownStop = true
  }

  resume(): void {
    this.ownPause = this.ownStop = false
  }

  /** Back to the start of the timeline. Its living particles stay. */
  restart(): void {
    this.timeline = new Timeline(this.config, this.field.quality, this)
    this.travelled = 0
    this.flows++
    this.started = this.ownStop = this.played = false
    this.pose.arrive()
  }

  /** `restart`, for a field that starts again: it will give the same particles as the first time. */
  reset(): void {
    this.restart()
    this.emitted = 0
    this.population.reset()
  }

  save(): () => void {
    const { travelled, started, emitted, flows, flowing } = this
    const timeline = this.timeline.copy()
    const restorePopulation = this.population.save()
    return () => {
      Object.assign(this, { travelled, started, emitted, flows, flowing, timeline: timeline.copy() })
      restorePopulation()
    }
  }

  protected createParams(): SpawnParams {
    return paramsFor(this.field.kit, this.config, this.params)
  }

  /** Returns whether its shape has moved. */
  protected refreshShape(): boolean {
    return !!this.params.sampler.refresh?.(this)
  }

  private emitOverDistance(batch: SpawnBatch, clock: Span): void {
    const { field, travelled } = this
    const births = this.pose.distance * this.config.rateOverDistance * field.quality
    this.travelled += births
    batch.stream = this.streams[DISTANCE]
    batch.first = Math.floor(travelled + 1e-9) + 1
    batch.count = Math.floor(this.travelled + 1e-9) + 1 - batch.first
    if (batch.count === 0) return
    batch.blendStep = 1 / births
    batch.blend = (batch.first - travelled) / births
    batch.interval = (clock.elapsed - clock.stepStart) / births
    batch.time = clock.stepStart + (batch.first - travelled) * batch.interval
    field.backend.spawn(batch)
  }
}
