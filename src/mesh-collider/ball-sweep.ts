import { Vector3, type Triangle } from 'three'
import type { Path } from '../simulation/motion/collider.js'

const MAX_STEPS = 12
/** A gap of this share of the radius is a touch. */
const TOUCH = 1e-5

const centre = new Vector3()
const normal = new Vector3()

/**
 * `Surface.sweep` of a path with a `radius`, against one triangle. The distance from a triangle is convex along a line,
 * so Newton's method comes up to the first touch and never passes it.
 */
export function sweepBall(path: Path, triangle: Triangle): boolean {
  for (let step = 0, fraction = 0; fraction <= 1 && fraction <= path.fraction; step++) {
    centre.x = path.x + fraction * path.dx
    centre.y = path.y + fraction * path.dy
    centre.z = path.z + fraction * path.dz
    const distance = triangle.closestPointToPoint(centre, normal).subVectors(centre, normal).length()
    if (distance > 0) normal.multiplyScalar(1 / distance)
    else triangle.getNormal(normal)
    const gap = distance - path.radius
    const approach = -(path.dx * normal.x + path.dy * normal.y + path.dz * normal.z)
    if (!(gap < 0 || approach > 0)) return false
    if (step === 0 ? gap > 0 : gap > TOUCH * path.radius && step < MAX_STEPS) {
      fraction += gap / approach
      continue
    }
    const depth = step === 0 ? -gap : 0
    // Of the triangles that it overlaps from the start, the deepest counts.
    if (fraction === path.fraction && depth <= path.depth) return false
    path.fraction = fraction
    path.depth = depth
    path.nx = normal.x
    path.ny = normal.y
    path.nz = normal.z
    return true
  }
  return false
}
