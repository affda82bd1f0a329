import { Vector3, type Curve, type Vector2 } from 'three'
import { random, SHAPE } from '../../../math/random.js'
import { firstAbove } from '../../../math/search.js'
import type { Sampler, ShapePoint } from '../../../simulation/birth/shape.js'

const MIN_PIECES = 1024
const MAX_PIECES = 65_536
const PIECES_A_SPAN = 16

/** A curve as short straight pieces, since three's `getPointAt` allocates, and measures with only 200. */
export class CurveSampler implements Sampler {
  readonly closed: boolean
  /** x, y, z of each piece's start, and of the last one's end. */
  readonly corners: Float64Array
  /** The length up to each piece's end. */
  readonly totals: Float64Array

  /** `spans` is how many stretches between points it has, if that is known. */
  constructor(curve: Curve<Vector3> | Curve<Vector2>, spans: number) {
    const pieces = Math.max(MIN_PIECES, Math.min(MAX_PIECES, PIECES_A_SPAN * spans))
    const corners = (this.corners = new Float64Array(3 * pieces + 3))
    const totals = (this.totals = new Float64Array(pieces))
    const [place, previous] = [new Vector3(), new Vector3()]
    for (let i = 0, length = 0; i <= pieces; i++) {
      // An empty CurvePath gives null.
      const { x, y, z = 0 }: { x: number; y: number; z?: number } = curve.getPoint(i / pieces) ?? previous
      if (Number.isFinite(x + y + z)) place.set(x, y, z)
      place.toArray(corners, 3 * i)
      if (i > 0) totals[i - 1] = length += place.distanceTo(previous)
      previous.copy(place)
    }
    this.closed = place.distanceTo(previous.fromArray(corners)) <= 1e-6 * totals[pieces - 1]
  }

  sample(point: ShapePoint): void {
    const { corners, totals } = this
    if (point.along < 0) point.along = random(point.key, SHAPE)
    const piece = firstAbove(totals, point)
    const start = piece > 0 ? totals[piece - 1] : 0
    const length = totals[piece] - start
    const at = 3 * piece
    const beyond = point.along * totals[totals.length - 1] - start
    if (length > 0) {
      point.dx = (corners[at + 3] - corners[at]) / length
      point.dy = (corners[at + 4] - corners[at + 1]) / length
      point.dz = (corners[at + 5] - corners[at + 2]) / length
    }
    point.x = corners[at] + beyond * point.dx
    point.y = corners[at + 1] + beyond * point.dy
    point.z = corners[at + 2] + beyond * point.dz
  }
}
