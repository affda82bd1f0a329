import { Euler, Matrix4 } from 'three'
import { channelNamed, random } from '../../math/random.js'
import { same } from '../../values/same.js'
import { shapeEntries, type ShapeConfig } from './shape-entries.js'
import type { ShapePoint } from './shape.js'

/** The first of two channels. */
export const RANDOM_DIRECTION = /* @__PURE__ */ channelNamed('randomDirection')
/** The first of three. */
export const RANDOM_POSITION = /* @__PURE__ */ channelNamed('randomPosition')
/** A shorter vector than this has no direction. */
export const NO_LENGTH = 1e-9

/** What is done to a shape's points after they are drawn: the options that all shapes have. */
export class ShapeTransform {
  /** Column-major 4 × 4, with the `position` in the last column. */
  readonly rotation: readonly number[]
  readonly scale: readonly number[]
  readonly outward: boolean
  readonly randomDirection: number
  readonly randomPosition: number

  /** Undefined where it would change nothing. */
  static of(shape: ShapeConfig): ShapeTransform | undefined {
    const changes = Object.entries(shapeEntries).some(
      ([key, entry]) => key in shape && !same(shape[key as 'scale'], entry.default),
    )
    return changes ? new ShapeTransform(shape as Required<ShapeConfig>) : undefined
  }

  private constructor({
    position,
    rotation,
    scale,
    direction,
    randomDirection,
    randomPosition,
  }: Required<ShapeConfig>) {
    this.rotation = new Matrix4()
      .makeRotationFromEuler(new Euler(...rotation))
      .setPosition(...position).elements
    this.scale = scale
    this.outward = direction === 'outward'
    this.randomDirection = randomDirection
    this.randomPosition = randomPosition
  }

  apply(point: ShapePoint): void {
    const { rotation: m, scale, outward, randomDirection: share } = this
    const x = point.x * scale[0]
    const y = point.y * scale[1]
    const z = point.z * scale[2]
    const away = outward && x * x + y * y + z * z > NO_LENGTH * NO_LENGTH
    let dx = away ? x : point.dx * scale[0]
    let dy = away ? y : point.dy * scale[1]
    let dz = away ? z : point.dz * scale[2]
    let length = Math.sqrt(dx * dx + dy * dy + dz * dz)
    if (length <= NO_LENGTH) {
      // The scale has flattened it away.
      dx = point.dx
      dy = point.dy
      dz = point.dz
      length = 1
    }
    if (share > 0) {
      const up = 1 - 2 * random(point.key, RANDOM_DIRECTION)
      const out = share * Math.sqrt(1 - up * up)
      const angle = 2 * Math.PI * random(point.key, RANDOM_DIRECTION + 1)
      const kept = (1 - share) / length
      dx = kept * dx + out * Math.cos(angle)
      dy = kept * dy + share * up
      dz = kept * dz + out * Math.sin(angle)
      length = Math.max(NO_LENGTH, Math.sqrt(dx * dx + dy * dy + dz * dz))
    }
    point.x = m[0] * x + m[4] * y + m[8] * z + m[12]
    point.y = m[1] * x + m[5] * y + m[9] * z + m[13]
    point.z = m[2] * x + m[6] * y + m[10] * z + m[14]
    point.dx = (m[0] * dx + m[4] * dy + m[8] * dz) / length
    point.dy = (m[1] * dx + m[5] * dy + m[9] * dz) / length
    point.dz = (m[2] * dx + m[6] * dy + m[10] * dz) / length
    if (this.randomPosition === 0) return
    const reach = this.randomPosition * random(point.key, RANDOM_POSITION + 2)
    const up = 1 - 2 * random(point.key, RANDOM_POSITION)
    const out = reach * Math.sqrt(1 - up * up)
    const angle = 2 * Math.PI * random(point.key, RANDOM_POSITION + 1)
    point.x += out * Math.cos(angle)
    point.y += reach * up
    point.z += out * Math.sin(angle)
  }
}
