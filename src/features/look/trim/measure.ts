import type { Pixels } from './pixels.js'

/** Where the frames lie, as a `flipbook` says. */
export interface Sheet {
  columns: number
  rows: number
  rect: { x: number; y: number; width: number; height: number }
}

/** Every reach of a frame with no ink. No other is below −1. */
export const EMPTY = -4

/** Texels to read between two pauses. */
const BAND = 65_536

/** Widens the outline at `at` round a box. Quarter 0 is the bottom left, 1 the bottom right, 2 and 3 are above them. */
function include(
  outlines: Float32Array,
  at: number,
  left: number,
  right: number,
  bottom: number,
  top: number,
): void {
  for (let quarter = 0; quarter < 4; quarter++, at += 4) {
    const x = quarter & 1 ? right : -left
    const y = quarter & 2 ? top : -bottom
    outlines[at] = Math.max(outlines[at], x)
    outlines[at + 1] = Math.max(outlines[at + 1], y)
    outlines[at + 2] = Math.max(outlines[at + 2], x + y)
  }
}

/**
 * Finds the octagon round the texels of each frame that have any bit of `ink`. A frame runs from −0.5 to 0.5, with y
 * up. Each of its quarters gets four floats of `outlines`: how far the ink reaches outward in x, in y, and in x + y.
 */
export function* measureOutlines(
  pixels: Pixels,
  sheet: Sheet,
  ink: number,
  outlines: Float32Array,
): Generator<void> {
  const { width, height, topFirst } = pixels
  const { columns, rows, rect } = sheet
  const cellWidth = (width * rect.width) / columns
  const cellHeight = (height * rect.height) / rows
  const band = Math.ceil(BAND / width)

  /** `line` is one row of texels, whose top is at `top` in the frames of a `row` of the sheet. */
  function scan(line: Uint32Array, row: number, top: number): void {
    for (let column = 0; column < columns; column++) {
      const start = rect.x * width + column * cellWidth
      let first = Math.floor(start + 1e-6)
      let end = Math.min(width, Math.ceil(start + cellWidth - 1e-6))
      while (first < end && !(line[first] & ink)) first++
      while (first < end && !(line[end - 1] & ink)) end--
      if (first >= end) continue
      const [left, right] = [(first - start) / cellWidth - 0.5, (end - start) / cellWidth - 0.5]
      include(outlines, 16 * (row * columns + column), left, right, top - 1 / cellHeight, top)
    }
  }

  outlines.fill(EMPTY)
  for (let row = 0; row < rows; row++) {
    const start = rect.y * height + row * cellHeight
    const end = Math.min(height, Math.ceil(start + cellHeight - 1e-6))
    for (let y = Math.floor(start + 1e-6); y < end; y += band) {
      const count = Math.min(band, end - y)
      const words = pixels.rows(topFirst ? y : height - y - count, count)
      for (let i = 0; i < count; i++) {
        const at = width * (topFirst ? i : count - 1 - i)
        scan(words.subarray(at, at + width), row, 0.5 - (y + i - start) / cellHeight)
      }
      yield
    }
  }
}

/** The mean share of a frame that its octagon covers. */
export function coverageOf(outlines: Float32Array): number {
  let sum = 0
  for (let at = 0; at < outlines.length; at += 4) {
    const [x, y, diagonal] = outlines.subarray(at, at + 3)
    if (diagonal > EMPTY) sum += x * y - (x + y - diagonal) ** 2 / 2
  }
  return sum / (outlines.length / 16)
}
