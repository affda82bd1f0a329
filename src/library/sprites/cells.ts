import { IcosahedronGeometry, Vector3 } from 'three'
import { ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { hot } from './shading.js'

const WEDGE = (2 * Math.PI) / 5
/** About how far apart the cells' centres are, on a sphere of radius 1. */
const SPACING = 0.24

let centres: Vector3[] | undefined

/** The corners of a divided icosahedron that stands on one of its own, as far as they are near the wedge round +x. */
function findCentres(): Vector3[] {
  const { position } = new IcosahedronGeometry(1, 4).rotateZ(-Math.atan(2 / (1 + Math.sqrt(5)))).attributes
  const found: Vector3[] = []
  for (let i = 0; i < position.count; i++) {
    const corner = new Vector3().fromBufferAttribute(position, i)
    const beyond = Math.abs(corner.z) * Math.cos(WEDGE / 2) - corner.x * Math.sin(WEDGE / 2)
    if (beyond < SPACING && found.every((other) => other.distanceTo(corner) > 0.01)) found.push(corner)
  }
  return found
}

/** Hexagons that wrap a sphere with no seam and no pinch at its poles. */
export const cells: Painting = {
  size: [768, 384],
  paint(u, v) {
    centres ??= findCentres()
    // The pattern repeats five times round y.
    const turn = ((Math.PI * (u + 1)) % WEDGE) - WEDGE / 2
    const y = Math.sin((Math.PI * v) / 2)
    const ring = Math.sqrt(1 - y * y)
    const [x, z] = [ring * Math.cos(turn), ring * Math.sin(turn)]
    let nearest = -1
    let second = -1
    for (const centre of centres) {
      const cosine = x * centre.x + y * centre.y + z * centre.z
      second = Math.max(second, Math.min(nearest, cosine))
      nearest = Math.max(nearest, cosine)
    }
    const toEdge = (nearest - second) / SPACING
    const line = ramp(0.011, 0.003, toEdge)
    return hot(0.8 * line, line + 0.12 + 0.35 * ramp(0.06, 0, toEdge))
  },
}
