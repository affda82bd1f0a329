import { Matrix4 } from 'three'
import { MAX_PLAYS } from '../config/limits.js'
import { layerMatrix } from '../config/layer.js'
import type { ResolvedConfig } from '../config/schema.js'
import { createWarner } from '../values/warn.js'
import type { Backend, BackendSelector, FieldContext } from './backend.js'
import { SpawnBatch } from './birth/batch.js'
import { batchToEmit } from './birth/emit.js'
import { Source } from './birth/source.js'
import { Sources } from './birth/sources.js'
import { Budget, COST } from './budget.js'
import { CpuBackend } from './cpu-backend.js'
import type { Link } from './events/link.js'
import type { Listeners } from './events/particle-event.js'
import { Space } from './motion/space.js'
import { Plays } from './plays/plays.js'
import { createSettings, type InheritedCollider, type Settings, type SimulationKit } from './settings.js'
import { Clock } from './time/clock.js'
import { tempo } from './time/tempo.js'

/** Options that do not alter the particles, so that changing them keeps the run replayable. */
const HARMLESS_KEYS = ['time', 'timeScale', 'paused', 'shader']

const onCpu = (field: FieldContext): BackendSelector => ({
  current: new CpuBackend(field),
  cpuOnly: true,
  update() {},
})

export type AnyField = Field<Backend>

/** Whoever owns a field. */
export interface FieldOwner {
  /** Where the field stands in the world. The owner keeps it current. */
  readonly matrixWorld: Matrix4
  /** Shared by the layers of an effect. Default: one of the field's own. */
  readonly budget?: Budget<AnyField>
  onError(error: unknown): void
}

/**
 * A config, a clock and the sources of one set of particles, which a `Backend` keeps. A `Scheduler` runs it.
 * A run is one playing, from the first frame until a restart or a seek back to the start.
 */
export class Field<Of extends Backend = CpuBackend> implements FieldContext {
  readonly clock = new Clock()
  readonly space = new Space()
  readonly own: Source
  readonly plays: Plays
  readonly warn = createWarner()

  #settings: Settings
  #owner: FieldOwner = { matrixWorld: new Matrix4(), onError: console.error }
  readonly #selector: BackendSelector<Of>
  readonly #sources = new Sources()
  #budget: Budget<AnyField> = new Budget(() => [this])
  #upstream: readonly AnyField[] = []
  #layerMatrix?: Matrix4
  readonly #matrixWorld = new Matrix4()
  #cpuReason?: string
  #driven = false
  readonly #batch: SpawnBatch
  #links: readonly Link<AnyField>[] = []
  #incoming: readonly Link<AnyField>[] = []
  /** How many emitters have each callback. */
  readonly #listeners = { onCollide: 0, onDeath: 0 }
  #listening = { onCollide: false, onDeath: false }
  #timeReference: AnyField = this
  #quality = 1
  #paused = false
  #stopped = false
  #run = { started: false, replayable: true }
  /** While a step is under way: what must wait for its end. */
  #stepping = false
  readonly #deferred: (() => void)[] = []

  constructor(
    readonly kit: SimulationKit,
    select = onCpu as (field: FieldContext) => BackendSelector<Of>,
  ) {
    this.#settings = createSettings(kit, kit.idle, [])
    this.own = this.addSource()
    this.plays = new Plays(this, this.#sources)
    this.#batch = new SpawnBatch(this.own.params)
    this.#selector = select(this)
  }

  get backend(): Of {
    return this.#selector.current
  }

  get settings(): Settings {
    return this.#settings
  }

  get config(): ResolvedConfig {
    return this.#settings.config
  }

  /** Where its owner stands: for a layer, the whole effect. */
  get effectMatrix(): Matrix4 {
    return this.#owner.matrixWorld
  }

  get layerMatrix(): Matrix4 | undefined {
    return this.#layerMatrix
  }

  get matrixWorld(): Matrix4 {
    const layer = this.#layerMatrix
    return layer ? this.#matrixWorld.multiplyMatrices(this.effectMatrix, layer) : this.effectMatrix
  }

  get sources(): readonly (Source | undefined)[] {
    return this.#sources.all
  }

  /** The sources that are not plays, with gaps. */
  get emitters(): readonly (Source | undefined)[] {
    return this.#sources.emitters
  }

  /** Whether it can take no more sources. */
  get full(): boolean {
    return this.#sources.full
  }

  get budget(): Budget<AnyField> {
    return this.#budget
  }

  /** All the fields that emit into this one, directly or not. */
  get upstream(): readonly AnyField[] {
    return this.#upstream
  }

  get driven(): boolean {
    return this.#driven
  }

  get cpuReason(): string | undefined {
    const local = this.plays.used && this.config.space === 'local'
    return local ? 'spawn gives each play of a local field a frame of its own' : this.#cpuReason
  }

  get links(): readonly Link<AnyField>[] {
    return this.#links
  }

  /** The links of other fields that emit into this one. */
  get incoming(): readonly Link<AnyField>[] {
    return this.#incoming
  }

  get listening(): FieldContext['listening'] {
    return this.#listening
  }

  get quality(): number {
    return this.#quality
  }

  get paused(): boolean {
    return this.#paused
  }

  get stopped(): boolean {
    return this.#stopped
  }

  get stepping(): boolean {
    return this.#stepping
  }

  /** A new object for each run. It is `replayable` for as long as it is just what a replay would give. */
  get run(): { readonly started: boolean; readonly replayable: boolean } {
    return this.#run
  }

  get frozen(): boolean {
    const { time, timeScale } = this.config
    return time === undefined && (this.#paused || this.clock.speed * timeScale === 0)
  }

  /** The instant on its own clock that its `time` asks for. */
  get heldTime(): number | undefined {
    const { time } = this.config
    return time && time * tempo(this, this.#timeReference)
  }

  attachTo(owner: FieldOwner): void {
    this.#owner = owner
    this.#budget = owner.budget ?? this.#budget
    this.own.attachTo(this)
  }

  /** Has `time` count in another field's seconds: those of its effect's first layer. */
  countTimeAs(reference: AnyField): void {
    this.#timeReference = reference
  }

  configure(
    config: ResolvedConfig,
    inherited: readonly InheritedCollider[] = this.#settings.inherited,
  ): void {
    // Apart from the rest, since a function whose closures capture anything allocates on every call.
    if (config !== this.config || inherited !== this.#settings.inherited) this.#reconfigure(config, inherited)
  }

  #reconfigure(config: ResolvedConfig, inherited: readonly InheritedCollider[]): void {
    const before = this.#settings
    const changed = (key: string): boolean => config[key as 'seed'] !== before.config[key as 'seed']
    this.#settings = createSettings(this.kit, config, inherited, before)
    if (['position', 'rotation', 'scale'].some(changed)) {
      this.#layerMatrix = layerMatrix(config)
      this.#diverge()
    }
    const links = this.kit
      .having('links')
      .flatMap((feature) => feature.links!(config as never, this, this.#links))
    if (links.length !== this.#links.length || links.some((link, i) => link !== this.#links[i]))
      this.#links = links
    this.backend.configure()
    if (
      inherited !== before.inherited ||
      Object.keys(config).some((key) => changed(key) && !HARMLESS_KEYS.includes(key))
    )
      this.#diverge()
    if (changed('paused')) this.#paused = config.paused
    if (changed('seed')) for (const source of this.emitters) source?.reseed()
    if (changed('space')) {
      this.#sources.recallIdle()
      this.refresh()
      for (const source of this.sources) source?.pose.arrive()
    }
    this.checkTilt(this.own.pose.target)
    this.kit.warnings(config).forEach(this.warn)
    if (config.simulate === 'gpu' && this.#selector.cpuOnly)
      this.warn('simulate="gpu" needs "r3f-particle-kit/webgpu"; this runs on the CPU')
  }

  /** It is `driven` if one of the links is from its own effect, and plays it. Call it for the senders first. */
  setIncoming(links: readonly Link<AnyField>[], driven: boolean): void {
    this.#incoming = links
    this.#driven = driven
    const senders = new Set(links.map(({ origin }) => origin))
    this.#upstream = [...new Set([...senders].flatMap((sender) => [sender, ...sender.upstream]))]
  }

  checkTilt(matrix: ArrayLike<number>): void {
    const before = this.#settings
    if (before.tilted || !before.physics.isTiltedBy(matrix)) return
    this.#settings = createSettings(this.kit, before.config, before.inherited, before, true)
    if (this.backend.born > 0) this.#diverge()
    this.backend.configure()
  }

  setQuality(quality: number): void {
    if (quality === this.#quality) return
    this.#quality = quality
    for (const source of this.sources) source?.timeline.configure(source.config, quality)
    this.#diverge()
  }

  listen(listeners: Listeners, source = this.own): void {
    const { onCollide, onDeath } = source.listeners
    source.listeners = listeners
    if (!onCollide === !listeners.onCollide && !onDeath === !listeners.onDeath) return
    const counts = this.#listeners
    counts.onCollide += Number(!!listeners.onCollide) - Number(!!onCollide)
    counts.onDeath += Number(!!listeners.onDeath) - Number(!!onDeath)
    const before = this.#listening
    if (before.onCollide === counts.onCollide > 0 && before.onDeath === counts.onDeath > 0) return
    this.#listening = { onCollide: counts.onCollide > 0, onDeath: counts.onDeath > 0 }
    this.backend.configure()
  }

  addSource(): Source {
    return this.#sources.addEmitter((index, number) => new Source(this, index, number))
  }

  removeSources(sources: readonly Source[]): void {
    this.edit(() => {
      this.backend.disown(sources.map(({ index }) => index))
      for (const source of sources) {
        this.listen({}, source)
        this.#sources.remove(source)
      }
    })
  }

  /** Runs an action now or, from a custom force in the middle of a step, at the end of that step. */
  afterStep(action: () => void): void {
    if (this.#stepping) this.#deferred.push(action)
    else action()
  }

  /**
   * The way in for anything from outside that changes the particles or their births. The run is then no longer
   * replayable. From a custom force, in the middle of a step, the change waits for the end of that step.
   */
  edit(change: () => void): void {
    this.afterStep(() => {
      this.#diverge()
      change()
    })
  }

  /** Returns the first particle's id, or −1 if there is none yet. Throws on a bad value, having changed nothing. */
  emit(source: Source, count: number, overrides?: unknown): number {
    this.space.refresh(this.config.space === 'local', this.matrixWorld)
    if (source.refreshEarly()) this.#diverge()
    const batch = batchToEmit(source, count, overrides)
    if (source.hidden) return -1
    if (batch.home) this.#cpuReason ??= 'emit was given a home'
    let id = -1
    this.edit(() => {
      this.#selector.update()
      const { born } = this.backend
      if (this.backend.spawnNow(batch) > 0) id = born
      this.backend.dispatchEvents?.(false)
    })
    return id
  }

  /** Returns whether the particle was alive, if that is known yet. */
  kill(id: number): boolean {
    this.#cpuReason ??= 'kill finds one particle by its id'
    let found = false
    this.edit(() => {
      this.#selector.update()
      found = this.backend.kill(id)
      this.backend.dispatchEvents?.(false)
    })
    return found
  }

  setPaused(paused: boolean): void {
    this.#paused = paused
  }

  /** While it is stopped, no source and no other field gives it births. */
  setStopped(stopped: boolean): void {
    if (stopped !== this.#stopped) this.edit(() => (this.#stopped = stopped))
  }

  clear(): void {
    this.edit(() => {
      this.backend.clear()
      for (const link of this.#incoming) link.queue.count = 0
      this.plays.forEach((source) => (source.awaited = false))
    })
  }

  /** Back to before the first frame. */
  reset(): void {
    this.clear()
    this.edit(() => {
      this.plays.reset()
      this.clock.reset()
      this.backend.reset()
      for (const source of this.emitters) source?.reset()
      this.#stopped = false
      this.#run = { started: false, replayable: true }
    })
  }

  /** Copies the run as it stands, and returns what puts it back. The field must be prepared after that. */
  save(): () => void {
    const parts = [this.backend, this.clock, ...this.emitters, ...this.#incoming.map((link) => link.queue)]
    const restores = parts.map((part) => part?.save?.())
    return () => restores.forEach((restore) => restore?.())
  }

  report(error: unknown): void {
    this.afterStep(() => this.#owner.onError(error))
  }

  /** Takes in where the field, its emitters and what it follows now stand. */
  refresh(): void {
    const { emitters, playing } = this.#sources
    this.space.refresh(this.config.space === 'local', this.matrixWorld)
    let changed = this.#settings.physics.refresh(this.space)
    for (let i = 0; i < emitters.length; i++) if (emitters[i]?.refresh()) changed = true
    for (let i = 0; i < playing.length; i++) playing[i].refresh()
    if ((this.backend as Backend).refresh?.() || changed) this.#diverge()
  }

  /** Before the steps of each frame, and whether or not there are any. */
  prepare(): void {
    const { clock } = this
    const run = this.#run
    this.#selector.update()
    this.backend.prepare?.()
    this.refresh()
    if (!run.started) {
      run.started = true
      run.replayable = this.backend.born === 0 && this.plays.count === 0
      this.step(false)
    }
    if (!(this.backend as Backend).save) this.#diverge()
    let short = false
    const { emitters, playing } = this.#sources
    for (let i = 0; i < emitters.length + playing.length; i++) {
      const source = i < emitters.length ? emitters[i] : playing[i - emitters.length]
      if (!source?.populated) continue
      source.population.catchUp()
      short ||= !run.replayable && source.population.short
    }
    // With the clock held, a step of no length still fills a population that has grown and keeps up with the camera.
    const due = short || this.#settings.followsCamera || this.plays.starting
    if (due && (this.frozen || this.heldTime === clock.time)) this.stepInPlace()
  }

  /** A step of no length. */
  stepInPlace(): void {
    this.clock.stepStart = this.clock.elapsed
    this.step(false)
  }

  /** The step that the clock has just taken. With `muted` it replays what the callbacks have already heard. */
  step(muted: boolean): void {
    const { backend } = this
    this.#stepping = true
    try {
      backend.step()
    } finally {
      this.#stepping = false
    }
    backend.dispatchEvents?.(muted)
    while (this.#deferred.length > 0) this.#deferred.shift()!()
    // They are collected after each frame, but one long seek may hold many frames' worth.
    if (this.plays.count > MAX_PLAYS / 2) this.plays.collect()
  }

  emitBirths(): void {
    const { emitters, playing } = this.#sources
    for (let i = 0; i < emitters.length; i++) emitters[i]?.step(this.#batch)
    for (let i = 0; i < playing.length; i++) if (!playing[i].play.done) playing[i].step(this.#batch)
    this.#budget.work -= COST.batch * playing.length
    this.#sources.dropIdle()
    this.plays.starting = false
    for (let i = 0; i < this.#incoming.length; i++) this.#incoming[i].deliver(this)
  }

  #diverge(): void {
    if (this.#run.started) this.#run.replayable = false
  }
}
