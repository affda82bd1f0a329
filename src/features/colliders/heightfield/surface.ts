import type { Vec2, Vec3 } from '../../../values/numbers.js'
import type { Path, Surface } from '../../../simulation/motion/collider.js'

/** How often the stretch in which the path crosses the ground is halved. */
export const HALVINGS = 20

/** Sweeps a path over bilinear patches, probing twice a cell so that no ridge is stepped over. */
export class HeightfieldSurface implements Surface {
  /** The fraction of the path to probe, and what the probe found there. */
  private at = 0.5
  private clearance = 0.5
  private slopeX = 0.5
  private slopeZ = 0.5
  /** The path in grid cells. */
  private column = 0.5
  private row = 0.5
  private acrossColumns = 0.5
  private acrossRows = 0.5

  constructor(
    private readonly position: Vec3,
    private readonly heights: ArrayLike<number>,
    private readonly resolution: Vec2,
    private readonly size: Vec2,
  ) {}

  sweep(path: Path): boolean {
    const { position, resolution, size } = this
    const perUnitX = (resolution[0] - 1) / size[0]
    const perUnitZ = (resolution[1] - 1) / size[1]
    this.column = (path.x - position[0] + size[0] / 2) * perUnitX
    this.row = (path.z - position[2] + size[1] / 2) * perUnitZ
    this.acrossColumns = path.dx * perUnitX
    this.acrossRows = path.dz * perUnitZ

    let from = 0
    let to = Math.min(1, path.fraction)
    for (let axis = 0; axis < 2; axis++) {
      const start = axis ? this.row : this.column
      const move = axis ? this.acrossRows : this.acrossColumns
      const last = resolution[axis] - 1
      if (move === 0 && (start < 0 || start > last)) return false
      if (move === 0) continue
      from = Math.max(from, ((move > 0 ? 0 : last) - start) / move)
      to = Math.min(to, ((move > 0 ? last : 0) - start) / move)
    }
    if (from >= to) return false

    this.at = from
    this.probe(path)
    const buried = this.clearance < 0
    // Ground that has risen over a particle lifts it; one that came in below the edge, or is far under, is left alone.
    const cells = (-this.clearance - path.radius) * Math.min(perUnitX, perUnitZ)
    if (buried && (from > 0 || cells > 2 || (cells > 0.01 && this.cameFromBeside(path)))) return false
    if (!buried) {
      const probes =
        Math.ceil(2 * (to - from) * (Math.abs(this.acrossColumns) + Math.abs(this.acrossRows))) || 1
      const stride = (to - from) / probes
      for (let i = 0; i < probes && this.clearance >= 0; i++) {
        this.at += stride
        this.probe(path)
      }
      if (this.clearance >= 0) return false
      to = this.at
      from = Math.max(0, to - stride)
      for (let i = 0; i < HALVINGS; i++) {
        this.at = (from + to) / 2
        this.probe(path)
        if (this.clearance < 0) to = this.at
        else from = this.at
      }
    }
    const nx = -this.slopeX * perUnitX
    const nz = -this.slopeZ * perUnitZ
    path.ny = 1 / Math.sqrt(nx * nx + 1 + nz * nz)
    path.nx = nx * path.ny
    path.nz = nz * path.ny
    path.fraction = from
    path.depth = buried ? -this.clearance * path.ny : 0
    return true
  }

  /** Whether the path, traced back up to the ground's height, starts beyond the grid. */
  private cameFromBeside(path: Path): boolean {
    const back = this.clearance / Math.min(path.dy, -1e-12)
    const column = this.column - back * this.acrossColumns
    const row = this.row - back * this.acrossRows
    return column < 0 || row < 0 || column > this.resolution[0] - 1 || row > this.resolution[1] - 1
  }

  private probe(path: Path): void {
    const { heights, resolution, at } = this
    const x = this.column + at * this.acrossColumns
    const z = this.row + at * this.acrossRows
    const column = Math.max(0, Math.min(resolution[0] - 2, Math.floor(x)))
    const row = Math.max(0, Math.min(resolution[1] - 2, Math.floor(z)))
    const near = row * resolution[0] + column
    const far = near + resolution[0]
    const nearSlope = heights[near + 1] - heights[near]
    const farSlope = heights[far + 1] - heights[far]
    const nearHeight = heights[near] + nearSlope * (x - column)
    this.slopeX = nearSlope + (farSlope - nearSlope) * (z - row)
    this.slopeZ = heights[far] + farSlope * (x - column) - nearHeight
    this.clearance = path.y + at * path.dy - this.position[1] - nearHeight - this.slopeZ * (z - row)
    if (path.radius === 0) return
    // A ball stands higher above a slope than above level ground.
    const tiltX = (this.slopeX * (resolution[0] - 1)) / this.size[0]
    const tiltZ = (this.slopeZ * (resolution[1] - 1)) / this.size[1]
    this.clearance -= path.radius * Math.sqrt(1 + tiltX * tiltX + tiltZ * tiltZ)
  }
}
