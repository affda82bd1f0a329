import { NOBODY } from '../pool/owner.js'
import type { SpawnParams } from './spawn-params.js'

/** Each kind of birth is numbered apart, so that an `emit` or a burst never changes what the rate brings. */
export const RATE = 0
export const BURST = 1
export const DISTANCE = 2
export const STANDING = 3
export const MANUAL = 4

/** A column-major 4 × 4 matrix, as three's `elements`. */
export const identity = (): Float64Array => {
  const matrix = new Float64Array(16)
  matrix[0] = matrix[5] = matrix[10] = matrix[15] = 1
  return matrix
}

/**
 * A run of births, described without making them: birth i has the key `keyOf(stream, first + i)`, comes at
 * `time + i × interval`, and starts from the pose `blend + i × blendStep` of the way from `from` to `to`.
 * It is reused, so whoever is given one copies what must last.
 */
export class SpawnBatch {
  count = 0
  stream = 0
  first = 0
  /** The field's time, in seconds. */
  time = 0
  interval = 0
  /** The field's time at which its source's timeline began, after any delay. */
  began = Infinity
  /** From the shape's frame to the config's space. */
  from = identity()
  to = this.from
  blend = 0
  blendStep = 0
  /** From the frame of `velocity` to the config's space, where that is not the shape's frame. */
  velocityFrame?: ArrayLike<number>
  /** Where a spring pulls them, in the config's space, if not to their places in the shape. */
  home?: Float64Array
  /** If not negative: leave within this angle of +y, whatever direction the shape gives. */
  spread = -1
  /** The velocity of which `inheritVelocity` takes a share. */
  carried = new Float64Array(3)
  /** Multiplies the colour. */
  readonly tint = new Float64Array([1, 1, 1])
  owner = NOBODY
  /** For a sub-emitter's births: 30 bits that tell the particle that set them off from others. Otherwise −1. */
  parent = -1
  /** For a standing population: the first birth's number in it, and its full size. Otherwise −1 and 0. */
  member = -1
  population = 0
  /** Start each particle at a random point of its life. */
  staggered = false
  /** For a shape's `order`: `first` and `count` before any cut. */
  burstFirst = 0
  burstSize = 0

  constructor(public params: SpawnParams) {}

  /** A backend calls this before it cuts the batch down, so that the births that are left keep their places. */
  begin(): void {
    this.burstFirst = this.first
    this.burstSize = this.count
  }

  skip(births: number): void {
    this.count -= births
    this.first += births
    this.time += births * this.interval
    this.blend += births * this.blendStep
  }
}

/** How a population knows that a module's part in its homes has changed. */
export interface FormationState {
  /** Changes when members must be drawn afresh, as for a new shape. No two formations share a value. */
  readonly revision: number
  /** Changes when their homes have only moved. */
  readonly moves: number
}

/** What sources need of a backend. */
export interface Spawner {
  /** The most particles that can be alive. */
  readonly limit: number
  /** Whether particles have homes, which must then follow their shape. */
  readonly hasHomes: boolean
  readonly formation?: FormationState
  /** Makes as many of a batch's births as there is room for, and returns how many. */
  spawn(batch: SpawnBatch): number
  /** How many members the standing population of the source with this index has. */
  members(source: number): number
  /** Removes the newest members of the batch's owner, until no more than its `population` are left. */
  dismiss(batch: SpawnBatch): void
  /**
   * Draws the homes of the batch's owner's members again. With `restyle` it draws their sizes, colours and values too, and
   * with `renumber` it first spreads them afresh over the shape's points. With `carry`, each moves as far as its
   * home does, unless a spring is there to pull it.
   */
  redraw(batch: SpawnBatch, restyle: boolean, renumber: boolean, carry: boolean): void
}
