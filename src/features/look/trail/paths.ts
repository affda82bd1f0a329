import type { Matrix4 } from 'three'
import { transform } from '../../../simulation/motion/space.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import type { Column, Ring } from '../../../simulation/pool/ring.js'

/** A path's points: where the particle was born, where it last was, and its samples by their places. */
export const ORIGIN = 0
export const HEAD = 1
export const SAMPLES = 2

/**
 * The path of each slot of a ring. A point is x, y, z and the distance along the path. What is uploaded together lies
 * together: with `bySlot` the points of one path, and otherwise the same point of every path.
 */
export class Paths {
  column: Column

  constructor(
    readonly ring: Ring,
    public points: number,
    private readonly bySlot: boolean,
  ) {
    this.column = this.addColumn()
  }

  /** Where a point lies in the column. */
  at(slot: number, point: number): number {
    return 4 * (this.bySlot ? slot * this.points + point : point * this.ring.slots + slot)
  }

  /** Makes room for another number of samples. `places` is where each that is kept lay before. */
  resize(samples: number, places: readonly number[]): void {
    const { ring, column: before, points } = this
    const kept = [ORIGIN, HEAD, ...places.map((place) => SAMPLES + place)]
    this.points = SAMPLES + samples
    const { floats } = (this.column = this.addColumn())
    for (let slot = 0; slot < ring.slots; slot++) {
      for (let point = 0; point < kept.length; point++) {
        const from = this.bySlot ? 4 * (slot * points + kept[point]) : this.at(slot, kept[point])
        for (let i = 0; i < 4; i++) floats[this.at(slot, point) + i] = before.floats[from + i]
      }
    }
    ring.drop([before.attribute])
  }

  /** Takes one path through a matrix, and multiplies the distances along it by `scale`. */
  transform(slot: number, matrix: Matrix4, scale: number): void {
    const { floats } = this.column
    for (let point = 0; point < this.points; point++) {
      transform(floats, this.at(slot, point), matrix, 1)
      floats[this.at(slot, point) + 3] *= scale
    }
    this.ring.revision++
  }

  private addColumn(): Column {
    const { ring, points, bySlot } = this
    const attribute: Attribute = {
      name: 'trail',
      width: bySlot ? 4 * points : 4,
      planes: bySlot ? 1 : points,
    }
    ring.use([attribute])
    return ring.column(attribute)!
  }
}
