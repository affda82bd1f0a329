// Passes over a run of births, from which src/simd/shapes.ts makes the twins of the commonest shapes.
import { SHAPE } from '../../math/channels'
import { COSINE, DIRECTION, DRAWN, PLACE, SINE, WIDE } from '../memory-map'
import { draw, fill, plusProduct } from './births'

/** a − b · c */
function less(a: f64, b: v128, c: v128): v128 {
  return f64x2.sub(f64x2.splat(a), f64x2.mul(b, c))
}

function twice(value: v128): v128 {
  return f64x2.add(value, value)
}

/** `drawTurn`, into `COSINE` and `SINE`. */
function drawTurn(end: i32, channel: i32, arc: f64): void {
  const one = f64x2.splat(1)
  draw(end, SINE, channel, 1, -1)
  for (let pair = 0; pair < end; pair += 16) {
    const quarter = f64x2.mul(f64x2.splat(Math.PI / 2), less(0.5, v128.load(pair, SINE), f64x2.splat(arc)))
    const z = f64x2.mul(quarter, quarter)
    const odd = less(1.0 / 6, z, less(1.0 / 120, z, less(1.0 / 5040, z, f64x2.splat(1.0 / 362880))))
    const even = less(1.0 / 2, z, less(1.0 / 24, z, less(1.0 / 720, z, f64x2.splat(1.0 / 40320))))
    const sin = f64x2.mul(quarter, less(1, z, odd))
    const halfSin = f64x2.mul(twice(sin), less(1, z, even))
    v128.store(pair, f64x2.sub(f64x2.mul(twice(halfSin), halfSin), one), COSINE)
    v128.store(pair, f64x2.mul(twice(halfSin), f64x2.sub(f64x2.mul(twice(sin), sin), one)), SINE)
  }
}

/** Writes a vector's x and z, `length` along the last turn that was drawn. */
function alongTurn(vector: i32, pair: i32, length: v128): void {
  v128.store(vector + pair, f64x2.mul(length, v128.load(pair, COSINE)))
  v128.store(vector + pair, f64x2.mul(length, v128.load(pair, SINE)), 2 * WIDE)
}

export function aim(end: i32, top: f64, bottom: f64, arc: f64): void {
  draw(end, DIRECTION + WIDE, SHAPE, top, bottom - top)
  drawTurn(end, SHAPE + 1, arc)
  for (let pair = 0; pair < end; pair += 16) {
    const up = v128.load(pair, DIRECTION + WIDE)
    alongTurn(DIRECTION, pair, f64x2.sqrt(less(1, up, up)))
  }
}

export function placeOnDisc(end: i32, radius: f64, hollow: f64, surface: bool, arc: f64): void {
  draw(end, DRAWN, SHAPE + 2, hollow, 1 - hollow)
  drawTurn(end, surface ? SHAPE + 1 : SHAPE + 3, arc)
  for (let pair = 0; pair < end; pair += 16)
    alongTurn(PLACE, pair, f64x2.mul(f64x2.splat(radius), f64x2.sqrt(v128.load(pair, DRAWN))))
}

/** Moves each place along its direction, by the distance in `DRAWN`. */
function advance(end: i32): void {
  for (let axis = 0; axis < 3 * WIDE; axis += WIDE)
    for (let pair = 0; pair < end; pair += 16) {
      const at = axis + pair
      v128.store(
        at,
        plusProduct(v128.load(at, PLACE), v128.load(pair, DRAWN), v128.load(at, DIRECTION)),
        PLACE,
      )
    }
}

export function placeInBall(end: i32, radius: f64, hollow: f64): void {
  if (hollow == 1) fill(end, DRAWN, radius)
  else {
    draw(end, DRAWN, SHAPE + 2, hollow, 1 - hollow)
    for (let at = 0; at < end; at += 8) store<f64>(at, radius * Math.cbrt(load<f64>(at, DRAWN)), DRAWN)
  }
  advance(end)
}

export function placeAlongCone(end: i32, length: f64): void {
  draw(end, DRAWN, SHAPE + 4, 0, length)
  advance(end)
}

export function placeInBox(end: i32, axis: i32, width: f64): void {
  const lanes = PLACE + axis * WIDE
  draw(end, lanes, SHAPE + axis, -0.5, 1)
  for (let pair = 0; pair < end; pair += 16)
    v128.store(lanes + pair, f64x2.mul(f64x2.splat(width), v128.load(lanes + pair)))
}
