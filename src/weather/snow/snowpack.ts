import { MathUtils } from 'three'
import type { Grid } from './grid.js'
import { Mound } from './mound.js'

/** Slumping runs on a clock of its own, so that a pile settles alike at any frame rate. */
const ticksPerSecond = 60
/** The share of a slope's excess that slides to each of eight neighbours in a tick; more would overshoot. */
const slideShare = 1 / 8
/** A slope within this of the steepest allowed is at rest. */
const restingSlope = 1e-3

const mound = /* @__PURE__ */ new Mound()

/** The depth of snow on a ground, in the ground's own coordinates. Its cost depends on the area that changes. */
export class Snowpack {
  readonly depths: Float64Array
  /** Ground plus snow: what the collider reads. */
  readonly heights: Float32Array
  /** For each row, the first and last column changed since `forgetChanges`; first > last if none. */
  readonly changedFrom: Int32Array
  readonly changedTo: Int32Array
  /** The greatest height that the surface has had. */
  peak = -Infinity

  /** The nodes that may be too steep, as a circular queue and as a flag for each node. */
  private readonly queue: Int32Array
  private readonly queued: Uint8Array
  private head = 0
  private waiting = 0
  private ticksOwed = 0
  private bare = true

  constructor(
    readonly grid: Grid,
    public ground: Float64Array,
  ) {
    this.depths = new Float64Array(ground.length)
    this.heights = new Float32Array(ground.length)
    this.queue = new Int32Array(ground.length)
    this.queued = new Uint8Array(ground.length)
    this.changedFrom = new Int32Array(grid.side)
    this.changedTo = new Int32Array(grid.side)
    this.setSurface(ground, this.depths)
  }

  get volume(): number {
    const { grid } = this
    const areaOf = (node: number): number => grid.area(node % grid.side, Math.floor(node / grid.side))
    return this.depths.reduce((sum, depth, node) => sum + depth * areaOf(node), 0)
  }

  /** Replaces the ground and the snow on it. */
  setSurface(ground: Float64Array, depths: Float64Array): void {
    this.ground = ground
    depths.forEach((depth, node) => {
      this.setDepth(node, depth)
      if (depth > 0) this.unsettle(node)
    })
  }

  /** Adds a volume round a place. None is lost over an edge. */
  deposit(x: number, z: number, volume: number): void {
    const { nodes, rises, count } = mound.spread(this.grid, this.depths, x, z, volume)
    for (let i = 0; i < count; i++) {
      this.setDepth(nodes[i], this.depths[nodes[i]] + rises[i])
      this.unsettle(nodes[i])
    }
  }

  /** Treads the snow to the ground, with a rounded rim over the outer quarter of the radius. */
  stamp(x: number, z: number, radius: number): void {
    const { grid } = this
    // A footprint narrower than a cell could miss every node.
    const reach = Math.max(radius, Math.hypot(grid.stepX, grid.stepZ))
    const lastRow = grid.clamp(grid.row(z + reach))
    const lastColumn = grid.clamp(grid.column(x + reach))
    for (let row = Math.ceil(grid.clamp(grid.row(z - reach))); row <= lastRow; row++) {
      for (let column = Math.ceil(grid.clamp(grid.column(x - reach))); column <= lastColumn; column++) {
        const node = row * grid.side + column
        const distance = Math.hypot(grid.x(column) - x, grid.z(row) - z)
        const kept = MathUtils.smoothstep(distance, 0.75 * reach, reach)
        if (kept < 1) this.setDepth(node, kept * this.depths[node])
      }
    }
  }

  /** Takes a depth off everywhere. Returns whether any snow is left. */
  melt(depth: number): boolean {
    if (this.bare) return false
    this.bare = true
    const { depths } = this
    for (let node = 0; node < depths.length; node++) {
      if (depths[node] > 0) this.setDepth(node, Math.max(0, depths[node] - depth))
    }
    return !this.bare
  }

  /** For `seconds`, lets snow slide wherever the surface is steeper than `repose` radians. Returns whether it still does. */
  slump(seconds: number, repose: number): boolean {
    const steepest = Math.tan(repose)
    for (this.ticksOwed += seconds * ticksPerSecond; this.ticksOwed > 1 - 1e-6; this.ticksOwed--) {
      for (let left = this.waiting; left > 0; left--) {
        const node = this.queue[this.head]
        this.head = (this.head + 1) % this.queue.length
        this.waiting--
        this.queued[node] = 0
        this.level(node, steepest)
      }
    }
    return this.waiting > 0
  }

  forgetChanges(): void {
    this.changedFrom.fill(this.grid.side)
    this.changedTo.fill(-1)
  }

  /** Moves snow between a node and its eight neighbours, downhill either way, keeping the volume. */
  private level(node: number, steepest: number): void {
    const { grid, depths, ground } = this
    const column = node % grid.side
    const row = (node - column) / grid.side
    for (let j = grid.clamp(row - 1); j <= grid.clamp(row + 1); j++) {
      for (let i = grid.clamp(column - 1); i <= grid.clamp(column + 1); i++) {
        const other = j * grid.side + i
        const drop = ground[node] + depths[node] - ground[other] - depths[other]
        const run = Math.sqrt(((i - column) * grid.stepX) ** 2 + ((j - row) * grid.stepZ) ** 2)
        const excess = Math.abs(drop) - steepest * run
        if (excess <= restingSlope * run) continue
        const here = grid.area(column, row)
        const there = grid.area(i, j)
        const available = drop > 0 ? depths[node] * here : depths[other] * there
        const volume = Math.sign(drop) * Math.min(available, slideShare * excess * Math.min(here, there))
        if (volume === 0) continue
        this.setDepth(node, Math.max(0, depths[node] - volume / here))
        this.setDepth(other, Math.max(0, depths[other] + volume / there))
        this.unsettle(node)
        this.unsettle(other)
      }
    }
  }

  private unsettle(node: number): void {
    if (this.queued[node]) return
    this.queued[node] = 1
    this.queue[(this.head + this.waiting++) % this.queue.length] = node
  }

  private setDepth(node: number, depth: number): void {
    const column = node % this.grid.side
    const row = (node - column) / this.grid.side
    this.depths[node] = depth
    this.heights[node] = this.ground[node] + depth
    this.peak = Math.max(this.peak, this.heights[node])
    if (depth > 0) this.bare = false
    this.changedFrom[row] = Math.min(this.changedFrom[row], column)
    this.changedTo[row] = Math.max(this.changedTo[row], column)
  }
}
