// How a feature makes births vary along a source's timeline.
import type { ShapePoint } from './shape.js'

/** The first birth's number and time, how many there are, and the seconds between them. */
export type Run = Record<'first' | 'time' | 'count' | 'interval', number>

/** A source's rate. Birth k comes when `phase`, plus the rate summed since `anchor`, reaches k. */
export interface Flow {
  /** Births a second, before any curve. */
  readonly rate: number
  readonly phase: number
  /** Seconds after the delay. */
  readonly anchor: number
  /** The bits from which the source's own random values come. */
  readonly key: number
}

/** What multiplies a rate. Times are seconds after the delay. */
export interface RateCurve {
  readonly peak: number
  phaseAt(flow: Flow, time: number): number
  /** Fills in the run that starts with birth `run.first` and ends by `until`. Its `count` may be 0. */
  findRun(flow: Flow, until: number, run: Run): void
}

/** The birth in hand. It is reused. */
export interface BirthMoment {
  key: number
  /** Seconds after the delay of its source's timeline. */
  time: number
}

/** By random channel: the values of the birth in hand, and their ranges. */
export type DrawnValues = Readonly<Record<'drawn' | 'least' | 'width', Float64Array>>

/** What multiplies birth values. */
export interface BirthCurves {
  /** The most that a lifetime is multiplied by. */
  readonly longest: number
  /** Changes `values.drawn`, and the point's colour. */
  apply(moment: BirthMoment, values: DrawnValues, point: ShapePoint): void
}

export interface DurationCurves {
  readonly rate?: RateCurve
  readonly births?: BirthCurves
}
