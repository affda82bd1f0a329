import { MAX_TIME } from '../../config/limits.js'
import { ParticleConfigError } from '../../values/error.js'
import { number } from '../../values/numbers.js'
import { read } from '../../values/structure.js'
import type { Field } from '../field.js'
import { Checkpoints } from './checkpoints.js'
import { resetRun } from './run.js'
import { heldTime, tempo, TIE } from './tempo.js'
import { checkWork } from './work.js'

const timeSchema = number({ min: 0, max: MAX_TIME })

/**
 * Fields that sub-emitters join, senders first. They step in order of time and seek as one, so that every birth
 * that one causes in another comes at the same step however the time was divided into frames.
 */
export class Group {
  private readonly checkpoints: Checkpoints
  private refused?: number

  constructor(readonly fields: readonly Field[]) {
    this.checkpoints = new Checkpoints(fields)
  }

  /**
   * One frame of `dt` seconds or, where a field has a `time`, a move to that instant.
   * `drawn` says that the views are updated next, so the step may pack their streams as it goes.
   */
  advance(dt: number, drawn = true): void {
    const { fields } = this
    let leader: Field | undefined
    for (let i = fields.length - 1; i >= 0; i--) if (fields[i].config.time !== undefined) leader = fields[i]
    if (leader) return this.follow(leader, heldTime(leader)!)
    this.prepare()
    for (let i = 0; i < fields.length; i++) {
      const field = fields[i]
      if (!field.paused) field.clock.time += dt * field.pace * field.config.timeScale
      field.inFrame = drawn
    }
    this.run(false)
    for (let i = 0; i < fields.length; i++) fields[i].inFrame = false
  }

  /** Moves `field` to an instant, and the others as far as they would play meanwhile. Throws, having changed nothing, if that is absurd. */
  seek(field: Field, time: number): void {
    read(timeSchema, time, 'time')
    const { fields } = this
    const from = field.clock.time
    const back = time < from
    const unit = tempo(fields[0], field)
    const checkpoint = this.checkpoints.before(time * unit)
    const saved = (checkpoint?.time ?? 0) / unit
    const jumps = back || saved > from
    checkWork(field, fields, time - (jumps ? saved : from), 'time', time)
    if (jumps && checkpoint) checkpoint.restore.forEach((restore) => restore())
    else if (jumps) fields.forEach(resetRun)
    this.prepare()
    let inStep = true
    for (const member of fields) {
      const { clock, events } = member
      const rate = tempo(member, field)
      const ahead = jumps ? 0 : clock.time - from * rate
      const apart = Math.abs(ahead) > TIE
      clock.time = time * rate + (apart ? ahead : 0)
      inStep &&= !apart
      events.muted = back
    }
    this.run(inStep)
    for (const { events } of fields) events.muted = false
  }

  private follow(leader: Field, time: number): void {
    if (time === leader.clock.time || time === this.refused) {
      this.prepare()
      return this.run(false)
    }
    try {
      this.seek(leader, time)
    } catch (error) {
      if (!(error instanceof ParticleConfigError)) throw error
      this.refused = time
      leader.onError(error)
    }
  }

  private prepare(): void {
    const { fields } = this
    // A field that has no timestep of its own takes its senders', or its replay would depend on the frames.
    let shared: number | undefined
    for (let i = 0; i < fields.length; i++) shared ??= fields[i].config.timestep
    for (let i = 0; i < fields.length; i++) {
      fields[i].clock.fix(fields[i].config.timestep ?? shared)
      fields[i].prepare()
    }
  }

  private run(saving: boolean): void {
    const { fields } = this
    for (let reached = -Infinity; ;) {
      // Of steps that end together, the sender's goes first.
      let next: Field | undefined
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
        const end = next ? (next.clock.next - next.clock.lead) * tempo(fields[0], next) : Infinity
        if (end > reached + TIE) this.checkpoints.offer(reached)
        reached = end
      }
      if (!next) return
      next.clock.tick()
      next.step()
    }
  }
}
