import type { ShapeConfig } from './shape-entries.js'
import type { ShapePoint } from './shape.js'

/** Births that come one by one are this share of the way apart, which leaves no gap and no clump however many there are. */
const GOLDEN = (3 - Math.sqrt(5)) / 2
/** This close to the end of a pass counts as the next, so that rounding cannot make frame rates disagree. */
export const PASS_MARGIN = 1e-4

/** The share of a turn that a shape uses. Files write a full turn as 6.28 or 6.2832. */
export const arcOf = ({ arc = Infinity }: ShapeConfig): number => (arc > 6.279 ? 1 : arc / (2 * Math.PI))

/** What of a `SpawnBatch` decides its births' places in a shape. */
export type BatchNumbers = Readonly<
  Record<
    'first' | 'time' | 'interval' | 'began' | 'member' | 'population' | 'burstFirst' | 'burstSize',
    number
  >
>

/** How far round or along a shape each birth of a batch is: `start + i × step + (its time − the batch's) × rate`. */
export class Order {
  start = 0.5
  step = 0.5
  readonly rate: number
  /** Whether it turns back at the end, and does not begin again. */
  folds = false
  readonly even: boolean

  /** A `closed` shape ends where it begins, so only one of its ends takes a place. */
  constructor(
    private readonly shape: ShapeConfig,
    private readonly closed: boolean,
  ) {
    this.even = shape.order === 'even'
    this.rate = this.even ? 0 : shape.sweepRate!
  }

  plan(batch: BatchNumbers): void {
    const standing = batch.population > 0
    if (!this.even) {
      this.start = batch.began < Infinity ? ((batch.time - batch.began) * this.rate) % 2 : 0
      this.step = 0
      this.folds = this.shape.order === 'pingPong'
    } else if (batch.interval > 0) {
      this.start = (batch.first * GOLDEN) % 1
      this.step = GOLDEN
      this.folds = false
    } else {
      const gaps = (standing ? batch.population : batch.burstSize) - (this.closed ? 0 : 1)
      this.step = gaps > 0 ? 1 / gaps : 0
      this.start = gaps > 0 ? (standing ? batch.member : batch.first - batch.burstFirst) / gaps : 0.5
      this.folds = true
    }
  }

  /** Sets `along` for birth `i` of the batch that it was planned for, from the point's `time`. */
  place(point: ShapePoint, batch: BatchNumbers, i: number): void {
    const passes = this.start + i * this.step + (point.time - batch.time) * this.rate
    point.along = this.folds
      ? Math.abs(passes - 2 * Math.round(passes / 2))
      : Math.max(0, passes - Math.floor(passes + PASS_MARGIN))
  }
}
