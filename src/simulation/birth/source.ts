import { Matrix4 } from 'three'
import { emissionKeys } from '../../config/emission.js'
import { withDefaults } from '../../config/resolve.js'
import type { GivenConfig, ResolvedConfig } from '../../config/schema.js'
import { keyOf, seedBits } from '../../math/random.js'
import type { Listeners } from '../events/particle-event.js'
import type { Field } from '../field.js'
import { SpawnBatch, BURST, DISTANCE, MANUAL, RATE } from './batch.js'
import { Pose } from './pose.js'
import { SpawnParams, recipeFor } from './spawn-params.js'
import { Standing } from './population.js'
import { Timeline } from './timeline.js'

const inSpace = new Matrix4()
const unmoved = new Matrix4()

/** An emitter's object. `moves` changes whenever `matrixWorld` may have. */
interface Holder {
  matrixWorld: Matrix4
  moves: number
}

/** One emitter's share of a field: its timeline, its place, and the numbering of its births. */
export class Source {
  /** The layers that `config` was merged from; `emit` merges its overrides onto these. */
  given: GivenConfig = {}
  config: ResolvedConfig = withDefaults({ rate: 0 })
  /** Where the emitter stands in the world. Whoever owns the source keeps it current. */
  matrixWorld: Matrix4 = unmoved
  paused = false
  stopped = false
  /** Whether any birth has fallen due in this play, made or not. */
  played = false
  /** Who hears of its particles. The field's own source hears of all. */
  listeners: Listeners = {}
  /** Calls of `emit` so far, in births. */
  emitted = 0
  timeline = new Timeline(this.config)
  readonly pose = new Pose()
  params = new SpawnParams(this.config)
  /** The field's own source lends its batch to all, so that a step of hundreds has less memory to visit. */
  readonly batch: SpawnBatch
  readonly standing: Standing
  /** Whether it has ever had a `count`. Until then the field need not visit `standing`. */
  hasStood = false
  /** The `stream` for each kind of birth. */
  readonly streams = new Int32Array(MANUAL + 1)
  private readonly ownSeed = Math.random() * 2 ** 32
  private started = false
  /** The matrix that its pose last came from; undefined until it has had a place. */
  private placedBy?: Matrix4
  private holder?: Holder
  /** The holder's `moves`, if the pose last came from its matrix and nothing else; otherwise −1. */
  private movesSeen = -1
  /** The distance moved, in births. */
  private travelled = 0

  constructor(
    readonly field: Field,
    readonly index: number,
  ) {
    this.standing = new Standing(this)
    this.batch = field.sources[0]?.batch ?? new SpawnBatch(this.params)
    this.reseed()
  }

  /** Whether births may come without anything moving or dying. */
  get pending(): boolean {
    const { stopped, field, timeline, standing } = this
    return (
      !stopped &&
      !field.stopped &&
      (timeline.pending || (standing.wanted > standing.members && !timeline.ended))
    )
  }

  /** Whether it will give no more births, short of an `emit`. */
  get finished(): boolean {
    const { count, rateOverDistance, duration } = this.config
    const open = count > 0 || rateOverDistance > 0 || duration < Infinity
    return this.stopped || this.field.stopped || this.timeline.ended || !(open || this.timeline.pending)
  }

  /** Whether its step is no more than its timeline's births, from one place. */
  get steady(): boolean {
    const { pose } = this
    return (
      this.started &&
      !this.paused &&
      !this.stopped &&
      !this.hasStood &&
      !pose.moving &&
      pose.to === pose.target
    )
  }

  configure(config: ResolvedConfig, given: GivenConfig): void {
    this.given = given
    const before = this.config
    if (config === before) return
    this.config = config
    this.hasStood ||= config.count > 0
    if (emissionKeys.every((key) => config[key] === before[key])) return
    this.params = recipeFor(config, this.params)
    this.timeline.configure(config, this.field.quality)
    this.field.disturb()
  }

  /** Takes the field's `seed`. With none, each source has its own, since a later one may be given its index. */
  reseed(): void {
    const seed = seedBits(this.field.config.seed ?? this.ownSeed)
    this.streams.forEach((_, kind) => (this.streams[kind] = keyOf(keyOf(seed, this.index), kind)))
  }

  attachTo(holder: Holder): void {
    this.holder = holder
    this.matrixWorld = holder.matrixWorld
    this.movesSeen = -1
  }

  /** Once a frame: takes the emitter's place from `matrixWorld`. */
  refresh(): void {
    const { field, pose } = this
    const { sampler } = this.params
    const reshaped = sampler.refresh?.()
    const { local, toWorld, fromWorld } = field.space
    const place = sampler.matrixWorld ?? this.matrixWorld
    const moves = this.holder && !local && place === this.matrixWorld ? this.holder.moves : -1
    if (moves >= 0 && moves === this.movesSeen && this.started && !field.frozen && !reshaped) return
    this.movesSeen = moves
    const matrix = !local ? place : place === toWorld ? unmoved : inSpace.multiplyMatrices(fromWorld, place)
    // A field at a scale of 0 has no inverse, for which three gives all zeros.
    if (matrix.elements[15] === 0) return
    const moved = pose.moveTo(matrix.elements)
    if (!this.started || field.frozen || place !== this.placedBy) pose.arrive()
    this.placedBy = place
    if (!moved && !reshaped) return
    this.standing.moveHomes()
    field.disturb()
  }

  /** The births of the field's present step. */
  step(): void {
    const { field, pose, timeline, batch, config } = this
    const { clock } = field
    pose.step(clock)
    if (this.paused || !this.placedBy) return
    if (!this.started) {
      // An emitter that joins a running field has its prewarm born in the past. One with less than its field's waits.
      timeline.clock = config.prewarm - (clock.elapsed > 0 ? 0 : clock.lead)
      this.started = true
    }
    const dt = clock.elapsed - clock.stepStart
    timeline.clock += dt
    const giving = !this.stopped && !field.stopped
    if (config.count > 0 || this.standing.members > 0)
      this.standing.step(giving && timeline.begun && !timeline.ended)
    this.played ||= this.standing.members > 0
    // A field that is mounted paused holds its first burst until it plays.
    if (field.paused && clock.elapsed === 0) return

    batch.params = this.params
    batch.carried = pose.velocity
    batch.from = pose.moving ? pose.from : pose.to
    batch.to = pose.to
    batch.owner = 2 * this.index
    while (timeline.next(batch)) {
      this.played = true
      if (!giving) continue
      batch.stream = this.streams[timeline.burst ? BURST : RATE]
      batch.time = clock.elapsed - (timeline.clock - batch.time)
      batch.blend = dt > 0 ? (batch.time - clock.stepStart) / dt : 1
      batch.blendStep = dt > 0 ? batch.interval / dt : 0
      field.spawn(batch)
    }
    if (pose.moving && config.rateOverDistance > 0 && giving && timeline.begun && !timeline.ended)
      this.leaveTrail()
  }

  private leaveTrail(): void {
    const { field, batch, travelled } = this
    const { clock } = field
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
    field.spawn(batch)
  }

  /** Back to the start of the timeline. Its living particles stay. */
  restart(): void {
    this.timeline = new Timeline(this.config, this.field.quality)
    this.travelled = 0
    this.started = this.stopped = this.played = false
    this.pose.arrive()
  }

  save(): () => void {
    const { travelled, started, emitted } = this
    const { members, made, replacing } = this.standing
    const timeline = this.timeline.copy()
    return () => {
      Object.assign(this, { travelled, started, emitted, timeline: timeline.copy() })
      Object.assign(this.standing, { members, made, replacing })
    }
  }
}
