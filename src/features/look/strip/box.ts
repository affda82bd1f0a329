// A box is six numbers of an array: the least x, y and z, and then the greatest.

export function emptyBox(boxes: Float64Array, box: number): void {
  boxes.fill(Infinity, box, box + 3).fill(-Infinity, box + 3, box + 6)
}

/** Widens a box round the point at `at` in `points`. */
export function widenBox(boxes: Float64Array, box: number, points: Float32Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const value = points[at + axis]
    if (value < boxes[box + axis]) boxes[box + axis] = value
    if (value > boxes[box + 3 + axis]) boxes[box + 3 + axis] = value
  }
}
