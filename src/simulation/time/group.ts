import { MAX_TIME } from '../../config/limits.js'
import { ParticleConfigError } from '../../values/error.js'
import { number } from '../../values/numbers.js'
import { read } from '../../values/structure.js'
import { COST } from '../budget.js'
import type { AnyField } from '../field.js'
import { Checkpoints } from './checkpoints.js'
import { planPrewarm } from './prewarm.js'
import { tempo, TIE } from './tempo.js'
import { checkWork, estimateWork, MAX_PREWARM_WORK, MAX_SEEK_WORK } from './work.js'

const timeSchema = number({ min: 0, max: MAX_TIME })

/**
 * Fields that sub-emitters join, senders first. They step in order of time and seek as one, so that every birth
 * that one causes in another comes at the same step however the time was divided into frames.
 */
export class FieldGroup {
  private readonly checkpoints: Checkpoints
  private refused?: number

  constructor(readonly fields: readonly AnyField[]) {
    this.checkpoints = new Checkpoints(fields)
  }

  /** One frame of `dt` seconds or, where a field has a `time`, a move to that instant. */
  advance(dt: number): void {
    const { fields } = this
    this.refuseReentry()
    let leader: AnyField | undefined
    for (let i = fields.length - 1; i >= 0; i--) if (fields[i].config.time !== undefined) leader = fields[i]
    if (leader) return this.follow(leader, leader.heldTime!)
    this.prepare()
    for (let i = 0; i < fields.length; i++) {
      const field = fields[i]
      if (!field.paused) field.clock.time += dt * field.clock.speed * field.config.timeScale
    }
    this.run(false)
  }

  /** Moves `field` to an instant, and the others as far as they would play meanwhile. Throws, having changed nothing, if that is absurd. */
  seek(field: AnyField, time: number, trusted = true): void {
    read(timeSchema, time, 'time')
    const { fields } = this
    this.refuseReentry()
    for (const member of fields) member.refresh()
    const from = field.clock.time
    const back = time < from
    const unit = tempo(fields[0], field)
    const checkpoint = this.checkpoints.before(time * unit)
    const saved = (checkpoint?.time ?? 0) / unit
    const jumps = back || saved > from
    const seconds = time - (jumps ? saved : from)
    const { budget } = field
    const work = estimateWork(
      field,
      trusted ? fields : [...new Set([...fields, ...budget.fields()])],
      seconds,
    )
    if (trusted) checkWork(work, MAX_SEEK_WORK, seconds, 'time', time)
    else {
      checkWork(work, MAX_PREWARM_WORK, seconds, 'time', time)
      budget.grant(MAX_PREWARM_WORK)
    }
    if (jumps && checkpoint) checkpoint.restore.forEach((restore) => restore())
    else if (jumps) fields.forEach((member) => member.reset())
    this.prepare()
    let inStep = true
    for (const member of fields) {
      const { clock } = member
      const rate = tempo(member, field)
      const ahead = jumps ? 0 : clock.time - from * rate
      const apart = Math.abs(ahead) > TIE
      clock.time = time * rate + (apart ? ahead : 0)
      inStep &&= !apart
    }
    // What the program itself asks for runs in full.
    const left = fields.map((member) => member.budget.work)
    if (trusted) for (const member of fields) member.budget.work = Infinity
    try {
      if (!this.run(inStep, back)) this.refused = time
    } finally {
      if (trusted) fields.forEach((member, i) => (member.budget.work = left[i]))
    }
  }

  /** Gives plays that have not had a frame yet the births that are due at their start. */
  startPlays(): void {
    if (this.fields.some(({ stepping }) => stepping)) return
    this.prepare()
    for (const field of this.fields) field.stepInPlace()
  }

  collectPlays(): void {
    for (let i = 0; i < this.fields.length; i++) this.fields[i].plays.collect()
  }

  private refuseReentry(): void {
    for (let i = 0; i < this.fields.length; i++)
      if (this.fields[i].stepping)
        throw new Error('r3f-particle-kit: a custom force cannot step or seek its own particles')
  }

  private follow(leader: AnyField, time: number): void {
    if (time === leader.clock.time || time === this.refused) {
      this.prepare()
      return void this.run(false)
    }
    try {
      this.seek(leader, time, !leader.budget.distrustsTime)
    } catch (error) {
      if (!(error instanceof ParticleConfigError)) throw error
      this.refused = time
      leader.report(error)
    }
  }

  private prepare(): void {
    const { fields } = this
    // A field that has no timestep of its own takes its senders', or its replay would depend on the frames.
    let shared: number | undefined
    for (let i = 0; i < fields.length; i++) shared ??= fields[i].config.timestep
    for (let i = 0; i < fields.length; i++) {
      fields[i].clock.fix(fields[i].config.timestep ?? shared)
      if (!fields[i].run.started) planPrewarm(fields[i])
      fields[i].prepare()
    }
  }

  private readonly resume = (): void => {
    this.prepare()
    this.run(false)
  }

  /** Returns whether the budget held out. */
  private run(saving: boolean, muted = false): boolean {
    const { fields } = this
    for (let i = 0; i < fields.length; i++) if (fields[i].backend.postpone?.(this.resume)) return true
    for (let reached = -Infinity; ;) {
      // Of steps that end together, the sender's goes first.
      let next: AnyField | undefined
      for (let i = 0; i < fields.length; i++) {
        const { clock } = fields[i]
        clock.plan()
        if (clock.next === Infinity) continue
        if (
          !next ||
          (clock.next - clock.goal) * tempo(next, fields[i]) < next.clock.next - next.clock.goal - TIE
        )
          next = fields[i]
      }
      if (saving) {
        const end = next ? (next.clock.next - next.clock.prewarm) * tempo(fields[0], next) : Infinity
        if (end > reached + TIE) this.checkpoints.offer(reached)
        reached = end
      }
      if (!next) return true
      if (next.budget.work <= 0) {
        next.budget.overdraw(next)
        for (let i = 0; i < fields.length; i++) fields[i].clock.abandon()
        return false
      }
      next.budget.work -= COST.step
      next.clock.tick()
      next.step(muted)
    }
  }
}
