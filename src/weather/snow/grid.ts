import { MathUtils } from 'three'
import type { Vec2 } from '../../values/numbers.js'

/** `side` × `side` nodes over a rectangle centred on the origin: rows from −z to +z, each from −x to +x. */
export class Grid {
  /** The distances between neighbouring nodes. */
  readonly stepX: number
  readonly stepZ: number

  constructor(
    readonly size: Vec2,
    readonly side: number,
  ) {
    this.stepX = size[0] / (side - 1)
    this.stepZ = size[1] / (side - 1)
  }

  x(column: number): number {
    return column * this.stepX - this.size[0] / 2
  }

  z(row: number): number {
    return row * this.stepZ - this.size[1] / 2
  }

  column(x: number): number {
    return x / this.stepX + (this.side - 1) / 2
  }

  row(z: number): number {
    return z / this.stepZ + (this.side - 1) / 2
  }

  /** The nearest column or row that exists. */
  clamp(index: number): number {
    return MathUtils.clamp(index, 0, this.side - 1)
  }

  /** The ground that a node stands for: half a cell on an edge. Σ area × depth is then the exact volume. */
  area(column: number, row: number): number {
    const last = this.side - 1
    return this.stepX * this.stepZ * (column % last ? 1 : 0.5) * (row % last ? 1 : 0.5)
  }

  /** The bilinear value at a place, or 0 off the grid. */
  sample(values: ArrayLike<number>, x: number, z: number): number {
    const { side, size } = this
    const tolerance = 0.5 + 1e-9
    if (!(Math.abs(x) <= tolerance * size[0] && Math.abs(z) <= tolerance * size[1])) return 0
    const u = this.clamp(this.column(x))
    const v = this.clamp(this.row(z))
    const column = Math.min(side - 2, Math.floor(u))
    const row = Math.min(side - 2, Math.floor(v))
    const node = row * side + column
    const near = MathUtils.lerp(values[node], values[node + 1], u - column)
    const far = MathUtils.lerp(values[node + side], values[node + side + 1], u - column)
    return MathUtils.lerp(near, far, v - row)
  }

  /** A function's value at each node. */
  tabulate(valueAt: (x: number, z: number) => number): Float64Array {
    const { side } = this
    return new Float64Array(side * side).map((_, node) =>
      valueAt(this.x(node % side), this.z(Math.floor(node / side))),
    )
  }
}
