import { Matrix3, Quaternion, Vector3 } from 'three'
import type { Vec3 } from '../../values/numbers.js'
import type { Shape } from './draft.js'
import { anglesOf, matrixOf, scalingOf, vectorOf } from './frame.js'

/** Both formats lay a shape in xy, emit along z and count an arc toward y. This leads there from the kit's axes. */
export const ABOUT_Z = /* @__PURE__ */ new Matrix3(1, 0, 0, 0, 0, -1, 0, 1, 0)

/** Where a shape is put in its layer. `turn` may mirror; `scale` is along the kit's axes of the shape. */
export interface Placement {
  turn: Matrix3
  scale?: Vec3
  position?: Vector3
}

const X = 0
const Y = 1
const Z = 2

const mirrored = (turn: Matrix3, axis: number): Matrix3 =>
  turn
    .clone()
    .multiply(
      new Matrix3().fromArray([0, 1, 2, 3, 4, 5, 6, 7, 8].map((i) => (i % 4 ? 0 : i === 4 * axis ? -1 : 1))),
    )

const isWhole = (shape: Shape): boolean =>
  !('arc' in shape && Number(shape.arc) < 6.28) &&
  !('order' in shape && (shape.order ?? 'random') !== 'random')

/** The axes in which a shape is its own mirror image. */
function mirrorsOf(shape: Shape): number[] {
  const { type, direction } = shape
  if (type === 'line') return [Z]
  const level =
    type === 'sphere' || type === 'torus' || type === 'point' || (type === 'disc' && direction === 'outward')
  return [...(type !== 'points' && isWhole(shape) ? [X, Z] : []), ...(level ? [Y] : [])]
}

/** The shape with the plainest `position`, `rotation` and `scale` that put it there. */
export function placeShape(
  shape: Shape,
  { turn, scale = [1, 1, 1], position = new Vector3() }: Placement,
): Shape {
  if (shape.type === 'sphere' && shape.radius === 0 && isWhole(shape)) {
    const { randomPosition } = shape
    return { type: 'point', position: vectorOf(position), randomPosition }
  }
  const mirrors = mirrorsOf(shape)
  const images = mirrors.reduce((all, axis) => [...all, ...all.map((each) => mirrored(each, axis))], [turn])
  const trace = ({ elements: m }: Matrix3): number => m[0] + m[4] + m[8]
  const proper = images.filter((each) => each.determinant() > 0).sort((a, b) => trace(b) - trace(a))
  let rotation = proper[0] ?? mirrored(turn, Z)
  const stretch: Vec3 = [scale[0], scale[1], proper.length > 0 ? scale[2] : -scale[2]]

  if (mirrors.includes(X) && shape.type !== 'box' && scale[0] === scale[2]) {
    const up = new Vector3(0, 1, 0)
    const ball = (shape.type === 'sphere' || shape.type === 'point') && scale[0] === scale[1]
    rotation = matrixOf(
      new Quaternion().setFromUnitVectors(up, ball ? up : up.clone().applyMatrix3(rotation)),
    )
  }
  return { ...shape, position: vectorOf(position), rotation: anglesOf(rotation), scale: scalingOf(stretch) }
}
