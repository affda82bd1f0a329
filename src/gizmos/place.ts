import { Euler, Matrix4, Quaternion, Vector3 } from 'three'
import type { Patch } from '../store/tunable.js'
import { readVector } from '../values/numbers.js'

function vectorOf(value: unknown, fallback: number): Vector3 {
  const all = typeof value === 'number' ? value : fallback
  return new Vector3(...(readVector(value) ?? [all, all, all]))
}

/** The matrix of whatever has a `position`, a `rotation` or a `scale`, however they are written. */
export const matrixOf = ({ position, rotation, scale }: Patch): Matrix4 =>
  new Matrix4().compose(
    vectorOf(position, 0),
    new Quaternion().setFromEuler(new Euler().setFromVector3(vectorOf(rotation, 0))),
    vectorOf(scale, 1),
  )
