import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RGBAFormat, type WebGLRenderer } from 'three'
import { isUploaded } from '../../render/three-internals.js'
import type { Snowpack } from './snowpack.js'

const MAX_HALF_FLOAT = 65504

/** The displacement map: a texel a node, holding the snow's depth and then the surface's unit normal. */
export class SnowMap {
  readonly texture: DataTexture
  private readonly texels: Uint16Array

  constructor(private readonly pack: Snowpack) {
    const { side } = pack.grid
    this.texels = new Uint16Array(4 * side * side)
    this.texture = new DataTexture(this.texels, side, side, RGBAFormat, HalfFloatType)
    this.texture.minFilter = this.texture.magFilter = LinearFilter
  }

  /** Sends the GPU the span of each row that has changed, and nothing if none has. */
  upload(renderer: WebGLRenderer): void {
    const { pack, texture } = this
    const { grid, changedFrom, changedTo } = pack
    const whole = !isUploaded(renderer, texture)
    for (let row = 0; row < grid.side; row++) {
      // A node's change tilts the normals of its neighbours.
      const before = grid.clamp(row - 1)
      const after = grid.clamp(row + 1)
      const from = Math.min(changedFrom[before], changedFrom[row], changedFrom[after])
      const to = Math.max(changedTo[before], changedTo[row], changedTo[after])
      if (from > to) continue
      const first = grid.clamp(from - 1)
      const last = grid.clamp(to + 1)
      for (let column = first; column <= last; column++) this.write(column, row)
      if (!whole) texture.addUpdateRange(4 * (row * grid.side + first), 4 * (last - first + 1))
    }
    pack.forgetChanges()
    if (!whole && texture.updateRanges.length === 0) return
    texture.needsUpdate = true
    renderer.initTexture(texture)
  }

  /** The normal is (−∂h/∂x, 1, −∂h/∂z), by central differences, or one-sided ones on an edge. */
  private write(column: number, row: number): void {
    const { texels } = this
    const { grid, heights, depths } = this.pack
    const { side } = grid
    const left = grid.clamp(column - 1)
    const right = grid.clamp(column + 1)
    const near = grid.clamp(row - 1)
    const far = grid.clamp(row + 1)
    const x = (heights[row * side + left] - heights[row * side + right]) / ((right - left) * grid.stepX)
    const z = (heights[near * side + column] - heights[far * side + column]) / ((far - near) * grid.stepZ)
    const y = 1 / Math.sqrt(x * x + 1 + z * z)
    const node = row * side + column
    texels[4 * node] = DataUtils.toHalfFloat(Math.min(depths[node], MAX_HALF_FLOAT))
    texels[4 * node + 1] = DataUtils.toHalfFloat(x * y)
    texels[4 * node + 2] = DataUtils.toHalfFloat(y)
    texels[4 * node + 3] = DataUtils.toHalfFloat(z * y)
  }
}
