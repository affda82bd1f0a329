import { MathUtils } from 'three'
import type { Grid } from './grid.js'

/** The radius for each unit of ∛volume. Any flake then makes a mound about 1/70 of its radius high. */
const RADIUS_PER_CUBE_ROOT = 4
/** The least and greatest radius in cells: it must reach a node, and a flake's work is bounded. */
const MIN_RADIUS_CELLS = 1.5
const MAX_RADIUS_CELLS = 5
/** A place lower by this share of the radius takes twice the snow. */
const DOUBLING_DEPTH_SHARE = 0.05

/**
 * How one flake is shared among the nodes round it: as (1 − d²/r²)², weighted toward hollows. Without that,
 * chance alone would roughen the snow more and more as it deepened.
 */
export class Mound {
  readonly nodes = new Int32Array((2 * MAX_RADIUS_CELLS + 1) ** 2)
  /** The depth that each of those nodes gains. */
  readonly rises = new Float64Array(this.nodes.length)
  count = 0

  spread(grid: Grid, depths: Float64Array, x: number, z: number, volume: number): this {
    const { nodes, rises } = this
    const radius = RADIUS_PER_CUBE_ROOT * Math.cbrt(volume)
    const reachU = MathUtils.clamp(radius / grid.stepX, MIN_RADIUS_CELLS, MAX_RADIUS_CELLS)
    const reachV = MathUtils.clamp(radius / grid.stepZ, MIN_RADIUS_CELLS, MAX_RADIUS_CELLS)
    const u = grid.clamp(grid.column(x))
    const v = grid.clamp(grid.row(z))
    const level = depths[Math.round(v) * grid.side + Math.round(u)]
    const perDepth = 1 / (DOUBLING_DEPTH_SHARE * reachU * grid.stepX)
    let count = 0
    let total = 0
    for (let row = Math.ceil(grid.clamp(v - reachV)); row <= grid.clamp(v + reachV); row++) {
      for (let column = Math.ceil(grid.clamp(u - reachU)); column <= grid.clamp(u + reachU); column++) {
        const inside = 1 - ((column - u) / reachU) ** 2 - ((row - v) / reachV) ** 2
        if (inside <= 0) continue
        nodes[count] = row * grid.side + column
        rises[count] = inside ** 2 * MathUtils.clamp(1 + (level - depths[nodes[count]]) * perDepth, 0.5, 2)
        total += rises[count++] * grid.area(column, row)
      }
    }
    for (let i = 0; i < count; i++) rises[i] *= volume / total
    this.count = count
    return this
  }
}
