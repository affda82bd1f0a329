import type { Matrix4, Quaternion, Vector3 } from 'three'

/** As `Matrix4.decompose`, which turns a scale of 0 into 1 or NaN. A flattened matrix counts as unturned. */
export function decompose(matrix: Matrix4, place: Vector3, turn: Quaternion, scale: Vector3): void {
  if (matrix.determinant() !== 0) return void matrix.decompose(place, turn, scale)
  place.setFromMatrixPosition(matrix)
  turn.identity()
  scale.setFromMatrixScale(matrix)
}
