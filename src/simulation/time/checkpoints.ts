import type { AnyField } from '../field.js'
import { tempo } from './tempo.js'

/** The most memory that one group of fields keeps for going back. */
export const CHECKPOINT_BYTES = 64 * 2 ** 20
const MAX_CHECKPOINTS = 64

interface Checkpoint {
  /** On the first field's clock. */
  time: number
  bytes: number
  restore: (() => void)[]
}

/**
 * Copies of a group of fields, taken half a second apart while seeking. When they outgrow the bound, every
 * other one goes and the spacing doubles. They are kept only of a run that nothing has changed from outside.
 */
export class Checkpoints {
  private kept: Checkpoint[] = []
  private spacing = 0.5
  /** Which run of each field the checkpoints are of, and at what tempo. */
  private runs: unknown[] = []

  constructor(private readonly fields: readonly AnyField[]) {}

  private get sound(): boolean {
    const sound = this.fields.every((field) => field.run.replayable)
    const runs = this.fields.flatMap((field) => [field.run, tempo(field, this.fields[0])])
    if (!sound || runs.some((part, i) => part !== this.runs[i])) {
      this.kept = []
      this.spacing = 0.5
      this.runs = runs
    }
    return sound
  }

  /** Call it between steps, with the instant that all the fields have reached. */
  offer(time: number): void {
    if (!this.sound || time < (this.kept.at(-1)?.time ?? 0) + this.spacing) return
    const bytes = this.fields.reduce((sum, field) => sum + field.backend.bytes, 0)
    if (bytes > CHECKPOINT_BYTES) return
    const total = (): number => this.kept.reduce((sum, checkpoint) => sum + checkpoint.bytes, bytes)
    while (this.kept.length >= MAX_CHECKPOINTS || total() > CHECKPOINT_BYTES) {
      this.kept = this.kept.filter((_, i) => i % 2)
      this.spacing *= 2
    }
    this.kept.push({ time, bytes, restore: this.fields.map((field) => field.save()) })
  }

  /** The latest checkpoint that is not after `time`. */
  before(time: number): Checkpoint | undefined {
    return this.sound ? this.kept.findLast((checkpoint) => checkpoint.time <= time) : undefined
  }
}
