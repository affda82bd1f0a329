import { Euler, Matrix3, Matrix4, Quaternion, Vector3 } from 'three'
import type { Vec3 } from '../../values/numbers.js'
import type { Draft } from './draft.js'
import { combine, isRandom, type Signal } from './signal.js'

export type Signals = readonly [x: Signal, y: Signal, z: Signal]

export const byAxis = <Value>(make: (axis: number) => Value): [Value, Value, Value] => [
  make(0),
  make(1),
  make(2),
]

/** Rounding in a saved quaternion is smaller than this. */
const snap = (value: number): number =>
  Math.abs(value - Math.round(value)) < 2e-5 ? Math.round(value) + 0 : value
export const vectorOf = (vector: Vector3): Vec3 => vector.toArray().map(snap) as Vec3
export const matrixOf = (rotation: Quaternion): Matrix3 =>
  new Matrix3().setFromMatrix4(new Matrix4().makeRotationFromQuaternion(rotation))

/** Euler XYZ; none for no turn. */
export function anglesOf(rotation: Matrix3): Vec3 | undefined {
  const matrix = new Matrix4().setFromMatrix3(rotation)
  matrix.elements = matrix.elements.map(snap) as Matrix4['elements']
  const angles = vectorOf(new Vector3().setFromEuler(new Euler().setFromRotationMatrix(matrix)))
  return angles.some(Boolean) ? angles : undefined
}

/** One number where the three are the same; none for no change. */
export function scalingOf(scale: Vec3): number | Vec3 | undefined {
  if (scale.some((part) => Math.abs(part - scale[0]) > 1e-4 * Math.abs(scale[0]))) return scale
  return snap(scale[0]) === 1 ? undefined : scale[0]
}

/** Whether it only swaps, mirrors and stretches axes. */
export const keepsAxes = ({ elements }: Matrix3): boolean =>
  [0, 3, 6].every((at) => elements.slice(at, at + 3).filter((part) => Math.abs(part) > 1e-3).length < 2)

/** Widths along each axis, after a turn. */
export const turnWidths = ({ elements: m }: Matrix3, widths: readonly number[]): Vec3 =>
  byAxis((row) => widths.reduce((sum, width, column) => sum + width * m[3 * column + row] ** 2, 0))

/** A vector through a matrix. Axes that were drawn apart for each particle mix, which `isMixed` tells. */
export const turnSignals = ({ elements: m }: Matrix3, vector: Signals): Signals =>
  byAxis((row) =>
    combine(vector, (x, y, z) => snap(m[row]) * x + snap(m[3 + row]) * y + snap(m[6 + row]) * z),
  )

export const isMixed = (matrix: Matrix3, vector: Signals): boolean =>
  !keepsAxes(matrix) && vector.some(isRandom)

/** Where a system stands in its effect, in three's axes. */
export interface Pose {
  position: Vector3
  rotation: Quaternion
  scale: Vector3
}

interface FrameOptions {
  local: boolean
  /** From the source's axes to three's. */
  handedness?: Matrix3
  /** Which axes the layer must have. By default it takes the effect's if the system is turned by right angles only. */
  axes?: 'system' | 'effect'
}

/** A layer's transform and `space`, and the ways into them from the source's axes. */
export class Frame {
  /** From the system's own axes to the layer's. It has no scale. */
  readonly turn: Matrix3
  /** From the layer's frame to the effect's. */
  readonly matrix: Matrix4
  /** Directions from the system's own axes, and from the source's world axes, to the config's space. */
  readonly ownToSpace: Matrix3
  readonly worldToSpace: Matrix3
  /** The layer's scale, and the mean of its sizes, by which the kit scales a particle. */
  readonly scale: Vec3
  readonly meanScale: number
  /** The length in the config's space of one of the system's units. */
  readonly unit: number
  readonly local: boolean

  constructor(draft: Draft, pose: Pose, { local, handedness = new Matrix3(), axes }: FrameOptions) {
    const rotation = matrixOf(pose.rotation)
    const unturned = axes ? axes === 'effect' : keepsAxes(rotation)
    const own = unturned ? new Matrix3() : rotation
    this.local = local
    this.turn = (unturned ? rotation.clone() : new Matrix3()).multiply(handedness)
    this.scale = unturned ? turnWidths(rotation, pose.scale.toArray()) : pose.scale.toArray()
    this.meanScale = this.scale.reduce((sum, part) => sum + Math.abs(part), 0) / 3 || 1
    this.unit = local ? 1 : this.meanScale
    this.matrix = new Matrix4()
      .setFromMatrix3(own)
      .scale(new Vector3(...this.scale))
      .setPosition(pose.position)
    this.ownToSpace = local ? this.turn : rotation.clone().multiply(handedness)
    this.worldToSpace = local ? own.clone().transpose().multiply(handedness) : handedness
    const position = vectorOf(pose.position)
    draft.set({
      position: position.some(Boolean) ? position : undefined,
      rotation: anglesOf(own),
      scale: scalingOf(this.scale),
      space: local ? 'local' : 'world',
    })
  }

  /** From the effect's frame to the config's space. */
  get effectToSpace(): Matrix4 {
    return this.local ? this.matrix.clone().invert() : new Matrix4()
  }
}
