import { Triangle, Vector3, type BufferGeometry } from 'three'
import { ParticleConfigError, show } from '../../values/error.js'
import type { Grid } from './grid.js'

export type HeightFunction = (x: number, z: number) => number

export function sampleHeight(grid: Grid, height: HeightFunction): Float64Array {
  return grid.tabulate((x, z) => {
    const y = height(x, z)
    if (Number.isFinite(y)) return y
    throw new ParticleConfigError('height', `${show(y)} at x = ${x}, z = ${z} is not a finite number`)
  })
}

/** The highest surface over each node; where there is none, the lowest that was found elsewhere. */
export function sampleGeometry(grid: Grid, geometry: BufferGeometry): Float64Array {
  const heights = grid.tabulate(() => -Infinity)
  const { index, attributes } = geometry
  const plan = new Triangle()
  const corners = [plan.a, plan.b, plan.c]
  const [node, weights, cornerHeights] = [new Vector3(), new Vector3(), new Vector3()]
  // In cells: lets a node on the geometry's very edge count despite rounding.
  const tolerance = 1e-3
  const reach = (axis: 'x' | 'z'): number[] => [
    Math.max(0, Math.ceil(Math.min(plan.a[axis], plan.b[axis], plan.c[axis]) - tolerance)),
    Math.min(grid.side - 1, Math.max(plan.a[axis], plan.b[axis], plan.c[axis]) + tolerance),
  ]

  for (let first = 0; first + 2 < ((index ?? attributes.position)?.count ?? 0); first += 3) {
    corners.forEach((corner, i) => {
      corner.fromBufferAttribute(attributes.position, index ? index.getX(first + i) : first + i)
      cornerHeights.setComponent(i, corner.y)
      corner.set(grid.column(corner.x), 0, grid.row(corner.z))
    })
    const [left, right] = reach('x')
    const [near, far] = reach('z')
    for (let row = near; row <= far; row++) {
      for (let column = left; column <= right; column++) {
        if (!plan.getBarycoord(node.set(column, 0, row), weights)) continue
        const at = row * grid.side + column
        const inside = Math.min(weights.x, weights.y, weights.z) >= -tolerance
        if (inside && weights.dot(cornerHeights) > heights[at]) heights[at] = weights.dot(cornerHeights)
      }
    }
  }

  const lowest = heights.reduce((least, y) => (y > -Infinity && y < least ? y : least), Infinity)
  if (lowest === Infinity) {
    throw new ParticleConfigError(
      'geometry',
      'has no surface over the ground; y is up, so lay a PlaneGeometry flat with rotateX(-Math.PI / 2)',
    )
  }
  return heights.map((y) => Math.max(y, lowest))
}
