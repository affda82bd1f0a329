import type { Picture } from '../support/picture.js'

type Point = readonly [number, number]

/**
 * How a half-transparent strip differs from a 2D canvas's stroke of the same line with round joins, in pixels: those that
 * it leaves out, those that it covers outside, and those that it covers twice. Units are those of `mount`, at this zoom.
 */
export function strokeFaults(picture: Picture, line: readonly Point[], width: number, zoom = 16) {
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!
  context.setTransform(zoom, 0, 0, -zoom, picture.width / 2, picture.height / 2)
  const path = new Path2D(`M${line.join('L')}`)
  const within = (x: number, y: number, lineWidth: number, lineCap: CanvasLineCap) =>
    Object.assign(context, { lineWidth, lineCap, lineJoin: 'round' }).isPointInStroke(path, x + 0.5, y + 0.5)
  const nearEnd = (x: number, y: number) =>
    [line[0], line.at(-1)!].some(
      ([endX, endY]) =>
        Math.hypot((x - picture.width / 2) / zoom - endX, (picture.height / 2 - y) / zoom - endY) < width / 2,
    )
  const faults = { missing: 0, outside: 0, twice: 0 }
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const alpha = picture.at(x, y)[3]
      // A corner is rounded by two straight cuts, which at the sharpest turn leave 71 % of the width.
      if (alpha < 120 && within(x, y, 0.7 * width, 'butt') && !nearEnd(x, y)) faults.missing++
      if (alpha > 8 && !within(x, y, width + 3 / zoom, 'round')) faults.outside++
      if (alpha > 136) faults.twice++
    }
  }
  return faults
}
