import type { Matrix4 } from 'three'
import { random, SHAPE } from '../../math/random.js'
import type { Follower, Space } from '../motion/space.js'
import type { Clock } from '../time/clock.js'

/** One draw from a shape. The caller sets all down to `arc` and zeroes the place; the sampler fills in the rest. */
export class ShapePoint {
  key = 0.5
  /** Which of a shape's `size` points is wanted, or −1 for any. */
  index = -1
  /** The field's time at the birth. */
  time = 0.5
  /** How far round or along the shape its `order` puts it, from 0 to 1; or −1 for anywhere. */
  along = 0.5
  /** The share of a turn that the shape uses. */
  arc = 0.5
  x = 0.5
  y = 0.5
  z = 0.5
  /** The unit direction along which `speed` acts; +y unless the sampler says otherwise. */
  dx = 0.5
  dy = 0.5
  dz = 0.5
  /** Multiplies the birth colour. */
  r = 0.5
  g = 0.5
  b = 0.5
}

/** The emitter that a shape belongs to. */
export interface ShapeHost {
  readonly field: { readonly clock: Clock }
  readonly space: Space
  readonly matrixWorld: Matrix4
}

export interface Sampler {
  sample(point: ShapePoint): void
  /** How many points a shape of separate points has. */
  size?: number
  /** Whether `sample` sets the point's colour. If it is a number, that rises whenever the colours change. */
  tints?: boolean | number
  /** Whether the way along it ends where it begins. Default: whether its `arc` is a full turn. */
  closed?: boolean
  /** Called once a frame. Returns whether the shape has moved, or has just become `ready`. */
  refresh?(host: ShapeHost): boolean
  /** False while there is nothing to sample, such as a ref that is still empty. */
  ready?: boolean
  /** Set by a shape that has its own place in the world, which then stands in for the emitter's. */
  matrixWorld?: Matrix4
  /** Whether a standing population that keeps its places in it goes with it when the emitter moves, in any space. */
  carries?: boolean
  /** The parts of it that follow something, and so are not in the emitter's frame. */
  followers?: readonly Follower[]
  /** For those: corrects a point that is now in the config's space. `origin` is where the shape's own origin went. */
  pin?(point: ShapePoint, origin: ShapePoint, standing: boolean): void
  /** Why the GPU cannot give births from it, if its type has a twin. It finishes the sentence "shape …". */
  cpuOnly?: string
}

/** The cosines of two angles from +y. */
export interface Zone {
  top: number
  bottom: number
}

export const ALL_ROUND: Zone = { top: 1, bottom: -1 }

/** The cosine and sine that the last `drawTurn` drew. */
export const turn = { cos: 0.5, sin: 0.5 }

/**
 * Draws an angle from +x toward +z, within the point's `arc`, since `Math.cos` and `Math.sin` would be a third of a birth.
 * The series are for a quarter of its distance from π, which is then doubled twice: good to 2 parts in 10⁷.
 */
export function drawTurn(point: ShapePoint, channel: number): void {
  const along = point.along < 0 ? 1 - random(point.key, channel) : point.along
  const quarter = (Math.PI / 2) * (0.5 - along * point.arc)
  const z = quarter * quarter
  const sin = quarter * (1 - z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * (1 / 362880)))))
  const cos = 1 - z * (1 / 2 - z * (1 / 24 - z * (1 / 720 - z * (1 / 40320))))
  const halfSin = 2 * sin * cos
  turn.cos = 2 * halfSin * halfSin - 1
  turn.sin = 2 * halfSin * (2 * sin * sin - 1)
}

/** Aims uniformly over the solid angle of a zone of the sphere. Takes the first two shape channels. */
export function aim(point: ShapePoint, zone: Zone): void {
  const up = zone.top + (zone.bottom - zone.top) * random(point.key, SHAPE)
  const out = Math.sqrt(1 - up * up)
  drawTurn(point, SHAPE + 1)
  point.dx = out * turn.cos
  point.dy = up
  point.dz = out * turn.sin
}
