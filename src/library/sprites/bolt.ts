import { random } from '../../math/random.js'
import { clamp, length, ramp } from '../../sprites/fields.js'
import type { Painting } from '../../values/sprite.js'
import { bell, hot } from './shading.js'

const FRAMES = 4
const WIDTH = 224
const HEIGHT = 448
/** How far the glow reaches from a channel, in texels. */
const REACH = 13

type Point = [x: number, y: number]

let glow: Float32Array | undefined

/** Halves a line `depth` times, and pushes each new point aside. */
function jagged(from: Point, to: Point, depth: number, next: () => number): Point[] {
  if (depth === 0) return [to]
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  const aside = (next() - 0.5) * Math.min(0.54, 60 / length(dx, dy) + 0.02 * (6 - depth))
  const middle: Point = [from[0] + dx / 2 - dy * aside, from[1] + dy / 2 + dx * aside]
  return [...jagged(from, middle, depth - 1, next), ...jagged(middle, to, depth - 1, next)]
}

function drawPiece(
  texels: Float32Array,
  frame: number,
  [ax, ay]: Point,
  [bx, by]: Point,
  strength: number,
): void {
  const [dx, dy] = [bx - ax, by - ay]
  const [left, right] = [Math.max(0, Math.min(ax, bx) - REACH), Math.min(WIDTH, Math.max(ax, bx) + REACH)]
  const [bottom, top] = [Math.max(0, Math.min(ay, by) - REACH), Math.min(HEIGHT, Math.max(ay, by) + REACH)]
  for (let y = Math.floor(bottom); y < top; y++) {
    for (let x = Math.floor(left); x < right; x++) {
      const along = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy))
      const distance = length(x - ax - along * dx, y - ay - along * dy)
      const core = bell(distance, 0.65 + 0.95 * strength) * (0.5 + 0.25 * strength)
      const light =
        (core + 0.42 * strength * clamp(1 - distance / REACH) ** 2) * clamp(Math.min(x, WIDTH - 1 - x) / 12)
      const at = frame * WIDTH + x + y * FRAMES * WIDTH
      texels[at] = Math.max(texels[at], light)
    }
  }
}

function drawBolts(): Float32Array {
  const texels = new Float32Array(FRAMES * WIDTH * HEIGHT)
  for (let frame = 0; frame < FRAMES; frame++) {
    let drawn = 0
    const next = (): number => random(frame + 7, drawn++)
    /** A fork fades toward its end, and the main channel does not. */
    const drawChannel = (from: Point, to: Point, strength: number, depth: number): void => {
      const points = [from, ...jagged(from, to, depth, next)]
      for (let i = 1; i < points.length; i++) {
        const left = strength === 1 ? 1 : strength * (1 - i / points.length)
        drawPiece(texels, frame, points[i - 1], points[i], left)
        const [x, y] = points[i]
        if (depth < 4 || y < 70 || next() > 0.15) continue
        const fall = Math.min(y - 15, (0.6 + next()) * 2 ** (depth + 1))
        const aside = (next() < 0.5 ? -1 : 1) * (0.3 + 0.4 * next()) * fall
        drawChannel(points[i], [x + aside, y - fall], 0.75 * left, depth - 2)
      }
    }
    drawChannel([WIDTH * (0.3 + 0.4 * next()), HEIGHT], [WIDTH / 2, 0], 1, 6)
  }
  return texels
}

/** Four forked bolts side by side. Each strikes the middle of its bottom edge. */
export const bolt: Painting = {
  size: [FRAMES * WIDTH, HEIGHT],
  paint(u, v) {
    glow ??= drawBolts()
    const light =
      glow[Math.floor(((u + 1) / 2) * FRAMES * WIDTH) + FRAMES * WIDTH * Math.floor(((v + 1) / 2) * HEIGHT)]
    return hot(ramp(0.4, 0.95, light), 1.6 * light * ramp(1, 0.8, v))
  },
}
