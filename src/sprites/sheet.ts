import type { Painter } from '../values/sprite.js'

/** A square sheet of `side` × `side` frames in reading order, each painted as if it were a whole sprite. */
export const sheet =
  (side: number, paint: (u: number, v: number, frame: number) => ReturnType<Painter>): Painter =>
  (u, v) => {
    const x = ((1 + u) * side) / 2
    const y = ((1 - v) * side) / 2
    const column = Math.floor(x)
    const row = Math.floor(y)
    return paint(2 * (x - column) - 1, 1 - 2 * (y - row), column + side * row)
  }
