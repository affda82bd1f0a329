import type { Module, ModuleContext } from '../../../simulation/module.js'
import { transform, type Space } from '../../../simulation/motion/space.js'
import { PlaySource } from '../../../simulation/plays/play-source.js'
import { FREE } from '../../../simulation/pool/owner.js'
import { MAX_STEP } from '../../../simulation/time/clock.js'
import { PLAY } from '../../motion/play-frames/frames.js'
import { FieldPath } from '../strip/field-path.js'
import { EndedTrails, REACH } from './ended.js'
import { HEAD, ORIGIN, Paths, SAMPLES } from './paths.js'
import { SampleTimes } from './sample-times.js'

/** A sample is a particle's own if it is from more than this many seconds after the birth. */
export const BIRTH_MARGIN = 1e-4

export interface HistorySettings {
  readonly length: number
  readonly segments: number
  readonly outlive: boolean
  /** Whether the paths are in the world while the particles are not. */
  readonly inWorld: boolean
}

const offset = /* @__PURE__ */ new Float64Array(3)

/**
 * Where each particle has been drawn. A sample lies on the straight line between its places at the two ends of the step
 * in which it fell due. The fourth number of a path's head is 1 until the particle's first step is over.
 */
export class TrailHistory implements Module {
  readonly times: SampleTimes
  readonly paths: Paths
  readonly fieldPath: FieldPath
  /** With `outlive`. */
  ended?: EndedTrails
  died?: (slot: number) => void
  /** Changes when samples that were already taken are written again. */
  rewrites = 0
  /** The field's time and the number of samples at the end of the last step. */
  private before: number
  private taken: number
  /** The field's time of the place that `record` is given. */
  private until = 0.5

  constructor(
    readonly context: ModuleContext,
    public settings: HistorySettings,
  ) {
    const { pool, clock } = context
    this.times = new SampleTimes(settings.length, settings.segments, clock.elapsed)
    this.paths = new Paths(pool, SAMPLES + settings.segments + 1, false)
    this.fieldPath = new FieldPath(context)
    this.before = clock.elapsed
    this.taken = this.times.taken
    this.configure(settings)
    pool.forEach((slot) => {
      this.start(slot)
      this.paths.column.floats[this.paths.at(slot, HEAD) + 3] = 0
      for (let i = 0; i < 4; i++)
        this.paths.column.floats[this.paths.at(slot, SAMPLES) + i] =
          this.paths.column.floats[this.paths.at(slot, ORIGIN) + i]
    })
  }

  get lingers(): boolean {
    return !!this.ended && this.ended.span > 0
  }

  /** Takes other settings, and keeps the paths. */
  configure(settings: HistorySettings): this {
    const { pool, clock } = this.context
    const { length, segments, outlive, inWorld } = settings
    this.ended = outlive ? (this.ended ?? new EndedTrails(pool, this.paths.points)) : undefined
    this.died = outlive ? this.end : undefined
    const all = this.ended ? [this.paths, this.ended.paths] : [this.paths]
    const places = this.times.retime(length, segments, clock.elapsed)
    if (places) for (const paths of all) paths.resize(segments + 1, places)
    if (inWorld !== this.settings.inWorld) this.changeFrame(inWorld)
    this.settings = settings
    return this
  }

  appended(count: number): void {
    const { pool } = this.context
    for (let index = pool.span - count; index < pool.span; index++) this.start(pool.slotAt(index))
  }

  afterStep(): void {
    const { pool, clock, drawn } = this.context
    const { fieldPath, settings } = this
    this.times.advance(clock)
    this.until = clock.elapsed
    if (settings.inWorld) fieldPath.afterStep()
    for (let index = 0, located = FREE; index < pool.span; index++) {
      const slot = pool.slotAt(index)
      const owner = pool.owner[slot]
      if (owner === FREE) continue
      if (settings.inWorld && owner !== located) fieldPath.locate(fieldPath.spaceOf(slot))
      located = owner
      drawn.present(slot, true)
      this.record(slot)
    }
    this.before = clock.elapsed
    this.taken = this.times.taken
    this.ended?.expire(settings)
  }

  teleported(slot: number, by: Float64Array): void {
    const { paths } = this
    offset.set(by)
    if (this.settings.inWorld) transform(offset, 0, this.fieldPath.spaceOf(slot).toWorld, 0)
    for (let point = 0; point < paths.points; point++)
      for (let axis = 0; axis < 3; axis++) paths.column.floats[paths.at(slot, point) + axis] += offset[axis]
    this.rewrites++
  }

  sourceLeft(index: number): void {
    const source = this.context.sources[index]
    if (source instanceof PlaySource) this.ended?.leave(source, this.settings.inWorld)
  }

  clear(): void {
    this.ended?.clear()
  }

  reset(): void {
    this.times.reset()
    this.fieldPath.reset()
    this.before = 0
  }

  save(): () => void {
    const { before, taken } = this
    const restores = [this.times.save(), this.ended?.save()]
    return () => {
      for (const restore of restores) restore?.()
      Object.assign(this, { before, taken })
      this.fieldPath.reset()
    }
  }

  dispose(): void {
    this.context.pool.drop([this.paths.column.attribute])
  }

  /** Takes each path from its own frame to the world, or back. */
  private changeFrame(inWorld: boolean): void {
    const { pool, sources, space } = this.context
    const { ended, fieldPath } = this
    const move = (paths: Paths, slot: number, { toWorld, fromWorld }: Space): void => {
      const matrix = inWorld ? toWorld : fromWorld
      paths.transform(slot, matrix, matrix.getMaxScaleOnAxis())
    }
    pool.forEach((slot) => move(this.paths, slot, fieldPath.spaceOf(slot)))
    const plays = ended?.column(PLAY)?.floats
    for (let index = 0; ended && index < ended.span; index++) {
      const slot = ended.slotAt(index)
      move(ended.paths, slot, sources[plays?.[slot] ?? 0]?.space ?? space)
    }
    this.rewrites++
    fieldPath.reset()
  }

  /** Has `drawn` hold a particle as the pool does, and finds where its frame stood then. */
  private locate(slot: number): Float64Array {
    const { pool, drawn } = this.context
    this.until = this.fieldPath.time = pool.epoch + pool.columns.moment[slot]
    if (this.settings.inWorld) this.fieldPath.locate(this.fieldPath.spaceOf(slot))
    return drawn.stored(slot, true)
  }

  /** Begins a path. */
  private start(slot: number): void {
    const { paths } = this
    const { floats } = paths.column
    const state = this.locate(slot)
    if (this.settings.inWorld) transform(state, 0, this.fieldPath.matrix, 1)
    const origin = paths.at(slot, ORIGIN)
    const head = paths.at(slot, HEAD)
    for (let axis = 0; axis < 3; axis++) floats[origin + axis] = floats[head + axis] = state[axis]
    floats[origin + 3] = 0
    floats[head + 3] = 1
  }

  /** Brings a path up to the particle that `drawn` holds, as it is at `until`. */
  private record(slot: number): void {
    const { paths, times, until } = this
    const { pool, drawn } = this.context
    const { floats } = paths.column
    const { state } = drawn
    if (this.settings.inWorld) transform(state, 0, this.fieldPath.matrix, 1)
    const head = paths.at(slot, HEAD)
    const birth = pool.epoch + pool.columns.birth[slot]
    const fresh = floats[head + 3] !== 0
    const since = fresh ? birth : this.before
    if (fresh && until - birth > 2 * MAX_STEP) this.traceBack(slot)
    const due = times.taken - this.taken
    // One that joins in mid-life has missed samples that count as its own.
    const missed = fresh && birth < this.before - BIRTH_MARGIN / 2
    for (let back = Math.min(times.count, missed ? times.count : due) - 1; back >= 0; back--) {
      const place = times.place(back)
      const share = (times.times[place] - since) / (until - since)
      if (!(share > 0)) continue
      if (back >= due) this.rewrites++
      const at = paths.at(slot, SAMPLES + place)
      for (let axis = 0; axis < 3; axis++)
        floats[at + axis] = floats[head + axis] + (state[axis] - floats[head + axis]) * Math.min(1, share)
      this.measure(slot, at, back + 1)
    }
    for (let axis = 0; axis < 3; axis++) floats[head + axis] = state[axis]
    floats[head + 3] = 0
  }

  /** For one that joins long after its birth, whose path is not known: it is taken to have flown straight. */
  private traceBack(slot: number): void {
    const { paths } = this
    const { pool, drawn } = this.context
    const { state } = drawn
    const age = this.until - pool.epoch - pool.columns.birth[slot]
    if (this.settings.inWorld) transform(state, 3, this.fieldPath.matrix, 0)
    for (let axis = 0; axis < 3; axis++)
      paths.column.floats[paths.at(slot, ORIGIN) + axis] = paths.column.floats[paths.at(slot, HEAD) + axis] =
        state[axis] - age * state[3 + axis]
  }

  /** Where a path's sample `back` lies, or its origin if that sample is not its own. */
  private sampleAt(slot: number, back: number): number {
    const { times } = this
    const { pool } = this.context
    const own =
      back < times.count &&
      times.times[times.place(back)] > pool.epoch + pool.columns.birth[slot] + BIRTH_MARGIN
    return this.paths.at(slot, own ? SAMPLES + times.place(back) : ORIGIN)
  }

  /** Gives the point at `at` its distance along the path, going on from the sample `back`. */
  private measure(slot: number, at: number, back: number): void {
    const { floats } = this.paths.column
    const from = this.sampleAt(slot, back)
    let squares = 0
    for (let axis = 0; axis < 3; axis++) squares += (floats[at + axis] - floats[from + axis]) ** 2
    floats[at + 3] = floats[from + 3] + Math.sqrt(squares)
  }

  /** Completes the path of a particle that is dying, and keeps it. */
  private end(slot: number): void {
    const { paths, times } = this
    const ended = this.ended!
    const { floats } = paths.column
    times.advance(this.context.clock)
    this.locate(slot)
    this.record(slot)
    const head = paths.at(slot, HEAD)
    this.measure(slot, head, 0)
    const own = ended.add(slot, paths)
    const oldest =
      times.count < times.times.length ? paths.at(slot, ORIGIN) : this.sampleAt(slot, times.count - 1)
    ended.column(REACH)!.floats[own] = floats[head + 3] - floats[oldest + 3]
  }
}
